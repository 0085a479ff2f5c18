#include "app/online/room_session.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/modes/vibration.hpp"
#include "app/text/translation.hpp"
#include "store/last_room.hpp"
#include "store/saved_games.hpp"

namespace serpiente {
namespace {

/// A round's recording, which may take several tries to save.
struct RoundFile {
    void save() { file.save(text, true); }
    void save_copy() {
        if (copy.empty()) copy = record->next();
        OutputFile(copy, OutputFile::Mode::replace).write(text);
    }

    GameFile file;
    std::string text;
    std::shared_ptr<RecordPaths> record;
    Path copy;
};

Connect connector(const Network& network, const std::string& site) {
    return [&network, site] { return network.connect(site, network.wake); };
}

}  // namespace

RoomSession::RoomSession(Context& context, RoomRequest request)
    : context_(&context),
      request_(std::move(request)),
      client_(connector(context.platform.network, link().site),
              {.room = link().room,
               .key = request_.key,
               .profile = profile(1),
               .choices = request_.choices},
              {std::bind_front(&RoomSession::play_sounds, this),
               std::bind_front(&RoomSession::store, this)},
              context.now) {
    context.room_link = link().text();
}

RoomSession::~RoomSession() {
    context_->room_link.clear();
    if (client_.is_playing()) store(*client_.round());
}

bool RoomSession::advance() {
    const bool had_entered = client_.has_entered();
    const bool changed = client_.advance(context_->now);
    if (client_.has_entered() && !had_entered) note_entry();
    if (client_.ending() && !can_try_again()) {
        request_.hosting.reset();
        context_->room_link.clear();
    }
    return changed;
}

bool RoomSession::can_try_again() const {
    const auto& ending = client_.ending();
    return ending && ending->is_temporary();
}

void RoomSession::note_entry() const {
    const Folders& folders = context_->storage.folders;
    context_->storage.maze_worker.post(
        std::bind_front(save_last_room, folders, LastRoom{link().text(), request_.key}));
    // On a server, a mistake in a link makes a new room.
    if (!request_.hosting && client_.id() == 1 && !client_.roster().in_match &&
        client_.roster().members.size() == 1)
        context_->notices.show_now(tr("Nobody was in this room, so it is yours."));
}

void RoomSession::send_profile(int people) { client_.set_profile(profile(people)); }

std::string RoomSession::listening_note() const {
    if (!request_.hosting || !is_listening()) return "";
    return request_.hosting->is_loopback ? tr("Open to this machine only")
                                         : tr("Open to your network");
}

SnakeId RoomSession::seat_to_show() const {
    const net::Boards& boards = client_.round()->boards();
    const std::vector<SnakeId>& own_seats = client_.prediction()->own_seats();
    if (!boards.are_separate()) return first_snake;
    constexpr int crash_shown_ms = 1500;
    for (const SnakeId seat : own_seats) {
        const int steps_since_end = boards.steps() - boards.game_of(seat).steps();
        if (steps_since_end * boards.game_of(seat).rules().step_ms < crash_shown_ms) return seat;
    }
    for (const SnakeId seat : boards.seats()) {
        if (boards.running() && boards.is_playing(seat)) return seat;
    }
    return boards.winner().value_or(first_snake);
}

net::Profile RoomSession::profile(int people) const {
    const std::string name = context_->preferences.player_name();
    return {name == tr("Player") ? "" : name, context_->settings().style, people};
}

void RoomSession::play_sounds(const net::Boards& boards) const {
    const std::vector<SnakeId>& own_seats = client_.prediction()->own_seats();
    const Game& game = boards.game_of(seat_to_show());
    if (game.steps() != boards.steps()) return;  // A race goes on after a board has ended.

    SnakeSet own;
    for (const SnakeId seat : own_seats) {
        if (&boards.game_of(seat) == &game) own.set(boards.snake_of(seat).id);
    }
    for (const Sound& sound : sounds_of_step(game, own.any() ? own : all_snakes))
        context_->play(sound);
    if (own.any()) vibrate_for_step(*context_, game, boards.snake_of(own_seats.front()).id);
}

/// Of a race, the player's games get their own board, and the winner's if that is a person.
bool RoomSession::is_worth_keeping(const net::ConfirmedRound& round, SnakeId board) const {
    const net::MemberId racer = round.state().entrants[board].member;
    return !round.boards().are_separate() || racer == client_.id() ||
           (racer != 0 && round.boards().winner() == board);
}

void RoomSession::store(const net::ConfirmedRound& round) const {
    if (round.boards().steps() == 0) return;
    Worker& writer = context_->storage.game_writer;
    for (int board = 0; std::string & text : round.recordings()) {
        const bool is_kept = is_worth_keeping(round, snake_id(board++));
        const auto files = std::make_shared<RoundFile>(
            RoundFile{{context_->storage.folders, round.header().date, ""},
                      std::move(text),
                      request_.record});
        const std::string key = fmt::to_string(fmt::ptr(files.get()));
        if (request_.record) writer.post_save(key + " copy", [files] { files->save_copy(); });
        if (is_kept) writer.post_save(key, [files] { files->save(); });
    }
}

}  // namespace serpiente
