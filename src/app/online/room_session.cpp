#include "app/online/room_session.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/modes/vibration.hpp"
#include "app/text/translation.hpp"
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
    const net::ConfirmedRound* round = client_.round();
    if (round != nullptr && round->boards().running()) store(*round);
}

bool RoomSession::advance() {
    const bool changed = client_.advance(context_->now);
    if (client_.ending()) {
        request_.hosting.reset();
        context_->room_link.clear();
    }
    return changed;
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
    if (!own_seats.empty()) return own_seats.front();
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
    for (const SnakeId seat : own_seats) own.set(boards.snake_of(seat).id);
    for (const Sound& sound : sounds_of_step(game, own.any() ? own : all_snakes))
        context_->play(sound);
    if (own.any()) vibrate_for_step(*context_, game, boards.snake_of(own_seats.front()).id);
}

void RoomSession::store(const net::ConfirmedRound& round) const {
    if (round.boards().steps() == 0) return;
    Worker& writer = context_->storage.game_writer;
    for (std::string& text : round.recordings()) {
        const auto files = std::make_shared<RoundFile>(
            RoundFile{{context_->storage.folders, round.header().date, ""},
                      std::move(text),
                      request_.record});
        const std::string key = fmt::to_string(fmt::ptr(files.get()));
        if (request_.record) writer.post_save(key + " copy", [files] { files->save_copy(); });
        writer.post_save(key, [files] { files->save(); });
    }
}

}  // namespace serpiente
