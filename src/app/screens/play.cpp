#include "app/screens/play.hpp"

#include <algorithm>
#include <utility>

#include "app/campaign.hpp"
#include "app/messages.hpp"
#include "app/new_game.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

using Phase = Session::Phase;

/// For this long after a game ends, and after each steering key that follows, the player is taken
/// to be still playing and not yet choosing from the result's menu.
constexpr Time settling_time = 400ms;

}  // namespace

PlayScreen::PlayScreen(Context& shared, Match chosen) : Screen(shared), match(std::move(chosen)) {
    if (const auto saved = std::exchange(match.saved, nullptr)) {
        round = std::make_unique<Round>(context, std::move(saved->file), std::move(saved->game),
                                        match.ghost);
    } else {
        new_round();
    }
}

void PlayScreen::appear() {
    round->session().set_handling({context.settings().turn_queue, context.settings().crash_grace});
}

Page PlayScreen::page() {
    Page page{.layout = Page::Layout::board};
    if (round->phase() == Phase::paused) {
        describe_pause(page);
    } else if (round->phase() == Phase::finished) {
        page.title = result_title(round->scene());
        page.text = result_reason(game());
        page.hints = {context.hint({Action::left, Action::right}, tr("Choose")),
                      context.hint({Action::confirm}, tr("Select")),
                      context.hint({Action::back}, tr("Back"))};
        if (alone()) {
            page.facts = {{Icon::score, std::to_string(game().snake(0).score), tr("Score")},
                          {Icon::length, std::to_string(game().snake(0).length), tr("Length")},
                          {Icon::clock, clock_text(game()), tr("Time")}};
        }
        describe_result(page);
        page.columns = static_cast<int>(page.items.size());
    } else {
        if (round->phase() == Phase::countdown)
            page.title = std::to_string(round->session().count());
        if (round->phase() == Phase::waiting && !round->rewinding()) describe_waiting(page);
        page.hints = {
            context.hint({Action::pause}, tr("Pause")),
            context.hint({Action::mute}, context.settings().mute ? tr("Unmute") : tr("Mute"))};
        describe_play(page);
    }
    return page;
}

bool PlayScreen::advance() {
    const auto due = deadline();
    if (!due || context.now < *due) return false;
    watch_phase([this] { round->advance(); });
    return true;
}

bool PlayScreen::handle(Input input) {
    if (round->phase() == Phase::finished) return handle_finished(input);
    if (round->phase() == Phase::paused) {
        if (input.action == Action::pause && !input.repeat) resume();
        return input.action == Action::pause;
    }
    if (input.repeat) return true;

    if (input.direction() != Direction::none) {
        round->stop_rewind();
        if (const auto player = player_for(input)) {
            watch_phase([&] { round->session().steer(*player, input.direction(), context.now); });
        }
    } else if (input.action == Action::pause || input.action == Action::back ||
               (input.action == Action::confirm && round->phase() != Phase::waiting)) {
        context.play(Cue::menu_back);
        watch_phase([this] { round->pause(); });
    }
    return true;
}

void PlayScreen::release(Input input) {
    if (input.action == Action::earlier) round->stop_rewind();
}

void PlayScreen::interrupt() {
    round->stop_rewind();
    if (round->phase() != Phase::waiting) watch_phase([this] { round->pause(); });
}

std::optional<int> PlayScreen::player_for(Input input) const {
    const std::vector<int>& controls = match.header.controls;
    if (match.header.people() == 1) return 0;
    if (controls.empty()) return input.player;
    const auto found = std::ranges::find(controls, input.control());
    if (found == controls.end()) return std::nullopt;
    return static_cast<int>(found - controls.begin());
}

void PlayScreen::start() { new_round(); }

void PlayScreen::new_round() {
    GameHeader& header = match.header;
    if (round && !match.keeps_seed) header.setup.seed = random_seed();
    header.date = utc_now();
    header.players =
        person_names(header.autopilot ? tr("Autopilot") : context.player_name(), header.people());

    // The old round goes first, so that its score is stored before the new one reads the best.
    const Path record = round ? next_record() : match.record;
    round.reset();
    round = std::make_unique<Round>(context, header, match.ghost, record);
    selected = 0;
}

void PlayScreen::watch_phase(const std::function<void()>& change) {
    const Phase before = round->phase();
    change();
    if (round->phase() == before) return;
    selected = 0;
    ended_at_ = steered_at_ = context.now;
    if (round->phase() == Phase::countdown) context.play(Cue::count);
    if (round->phase() == Phase::finished) conclude();
}

Item PlayScreen::watch_button() {
    return button(tr("Watch"), [this] { open_viewer(context, read_round()); });
}

std::function<Replay()> PlayScreen::read_round() const {
    return [text = round->text()] { return Replay{text, parse_recording(text, "this game")}; };
}

/// `best-2.replay` after `best.replay`, and so on: playing again never overwrites a game.
Path PlayScreen::next_record() {
    if (match.record.empty() || game().steps() == 0) return last_record_.value_or(match.record);
    const Path& first = match.record;
    do {
        last_record_ = first.parent_path() / fmt::format("{}-{}{}", first.stem().string(), ++games_,
                                                         first.extension().string());
    } while (path_exists(*last_record_));
    return *last_record_;
}

bool PlayScreen::handle_finished(Input input) {
    if (input.direction() == Direction::none) return context.now - ended_at_ < settling_time;
    const bool mashing = context.now - steered_at_ < settling_time || input.repeat;
    if (mashing) steered_at_ = context.now;
    return mashing;
}

void PlayScreen::resume() {
    watch_phase([this] { round->session().resume(context.now); });
}

void PlayScreen::start_again() {
    const std::int64_t score = game().snake(0).score;
    if (round->can_be_continued() && alone() && game().rules().goal == 0 && score > 0)
        context.say(tr("That game has ended, with a score of {}.", score));
    round->stop();
    start();
}

void PlayScreen::describe_waiting(Page& page) const {
    page.text = game().steps() == 0 ? tr("Steer to start") : tr("Steer to go on");
    if (context.finger_in_use) page.text = tr("Swipe anywhere to steer");
    const GameHeader& header = match.header;
    page.subtitle = mode_title(header);
    if (header.people() == 1) {
        page.legend = {context.hint({Action::up, Action::left, Action::down, Action::right}, "")};
        if (!context.gamepad_in_use) page.legend.push_back(context.steering_keys(1, ""));
        return;
    }
    const auto names = round->scene().names;
    for (int person = 0; person < header.people(); ++person) {
        const auto place = static_cast<std::size_t>(person);
        // Without a lobby, the two people for whom there are no keys have only their gamepads.
        const int usual = person < key_sets ? person : key_sets + person;
        const int control = place < header.controls.size() ? header.controls[place] : usual;
        if (control < key_sets) {
            page.legend.push_back(context.steering_keys(control, names[place]));
        } else {
            page.legend.push_back({{KeyCap{context.control_label(control)}}, names[place]});
        }
        page.legend.back().snake = person;
    }
}

void PlayScreen::describe_pause(Page& page) {
    const GameHeader& header = match.header;
    page.title = tr("Paused");
    page.text = game_title(header.rule_set, header.maze_name, game().rules().speed);
    if (const auto mode = mode_title(header); !mode.empty()) page.text = mode + '\n' + page.text;
    const bool saved = round->can_be_continued() && !context.game_writer.has_failed_saves();
    page.items = {button(tr("Resume"), [this] { resume(); }),
                  button(tr("Start again"), [this] { start_again(); }),
                  button(tr("Settings"), [this] { context.open(settings_screen(context)); }),
                  button(saved ? tr("Save and leave") : tr("Leave"), [this] { context.close(); })};
    page.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                  context.hint({Action::confirm}, tr("Select")),
                  context.hint({Action::pause}, tr("Resume")),
                  context.hint({Action::back}, tr("Leave"))};
    if (context.finger_in_use) page.hints.clear();  // The card's own buttons do all that.
}

std::unique_ptr<Screen> play_screen(Context& context, Match match) {
    GameHeader& header = match.header;
    if (header.mode == "practice") return free_play_screen(context, std::move(match));
    if (header.people() <= (header.autopilot ? 1 : 0)) {
        header.mode = "watch";
        return watch_screen(context, std::move(match));
    }
    if (header.setup.snakes > 1) return versus_screen(context, std::move(match));
    if (!match.ghost && level_of(header) != nullptr) return level_screen(context, std::move(match));
    return free_play_screen(context, std::move(match));
}

}  // namespace serpiente
