#include "app/screens/play/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/screens/play/xray_key.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "app/text/bot_phrases.hpp"
#include "app/text/phrases.hpp"
#include "app/text/touch_phrases.hpp"
#include "app/text/twist_phrases.hpp"
#include "app/ui/notes.hpp"
#include "play/new_game.hpp"
#include "store/campaign.hpp"
#include "store/sprints.hpp"

namespace serpiente {

PlayScreen::PlayScreen(Context& shared, PlayRequest chosen)
    : Screen(shared), request(std::move(chosen)) {
    if (const auto saved = std::exchange(request.saved, nullptr)) {
        round = std::make_unique<Round>(context, std::move(saved->file), std::move(saved->game),
                                        request.ghost);
    } else {
        start_with_seed(request.header.setup.seed);
    }
    // With no title screen before it, nothing has read what the player had earned already.
    if (context.progress.latest() == nullptr) context.progress.refresh();
}

Page PlayScreen::page() const {
    Page page = phase_page();
    // A steering thumb could hit a button for this, so a finger finds it on the pause card.
    if (can_restart() && !context.keys.finger_in_use)
        page.hints.push_back(context.keys.hint({Action::restart}, tr("Restart")));
    if (has_xray()) page.hints.push_back(xray_hint(context));
    return page;
}

Scene PlayScreen::scene() const {
    Scene scene = round->scene();
    scene.xray = has_xray() && context.xray;
    return scene;
}

Page PlayScreen::phase_page() const {
    if (round->phase() == Phase::paused) return pause_page();
    return round->phase() == Phase::finished ? result_page() : board_page();
}

Page PlayScreen::board_page() const {
    Page page{.body = GameBody{}};
    if (round->phase() == Phase::countdown) {
        page = {std::to_string(round->live_game().count()), GameBody{CountdownCard{}}};
    } else if (round->phase() == Phase::waiting && !round->rewinding()) {
        PromptCard card = prompt();
        describe_prompt(card);
        name_twists(card);
        explain_rules(card);
        page.body = GameBody{std::move(card)};
    }
    page.hints = {
        context.keys.hint({Action::pause}, tr("Pause")),
        context.keys.hint({Action::mute}, context.settings().mute ? tr("Unmute") : tr("Mute"))};
    add_hints(page.hints);
    if (const Bot* bot = round->awaited_bot())
        page.notice = tr("Waiting for {}…", short_bot_name(bot->name()));
    return page;
}

bool PlayScreen::advance() {
    const auto due = deadline();
    if (!due || context.now < *due) return false;
    change_round([this] { round->advance(); });
    return true;
}

bool PlayScreen::handle(Input input) {
    if (has_xray() && handle_xray_key(context, input)) return true;
    if (input.restarts() && can_restart()) {
        if (!input.repeat) restart();
        return true;
    }
    if (round->phase() == Phase::finished) return is_still_steering(input);
    if (round->phase() == Phase::paused) {
        if (input.action == Action::pause && !input.repeat) resume();
        return input.action == Action::pause;
    }
    if (input.repeat) return true;

    if (input.direction() != Direction::none) {
        round->stop_rewind();
        if (const auto id = snake_for(input)) {
            change_round([&] { round->live_game().steer(*id, input.direction(), context.now); });
        }
    } else if (input.action == Action::pause || input.action == Action::back ||
               (input.action == Action::confirm && round->phase() != Phase::waiting)) {
        context.play(SoundEffect::menu_back);
        change_round([this] { round->pause(); });
    }
    return true;
}

void PlayScreen::release(Input input) {
    if (input.action == Action::earlier) round->stop_rewind();
}

void PlayScreen::interrupt() {
    round->stop_rewind();
    if (round->phase() != Phase::waiting) change_round([this] { round->pause(); });
}

std::optional<SnakeId> PlayScreen::snake_for(Input input) const {
    const std::vector<int>& controls = request.header.controls;
    if (request.header.people() == 1) return first_snake;
    if (controls.empty() && input.player < max_snakes) return snake_id(input.player);
    const auto found = std::ranges::find(controls, input.control());
    if (found == controls.end()) return std::nullopt;
    return snake_id(found - controls.begin());
}

void PlayScreen::start() {
    start_with_seed(keeps_seed() ? request.header.setup.seed : random_seed());
}

void PlayScreen::start_with_seed(std::uint64_t seed) {
    GameHeader& header = request.header;
    header.setup.seed = seed;
    header.date = context.platform.utc_now();
    header.players = person_names(
        header.autopilot ? tr("Autopilot") : context.preferences.player_name(), header.people());

    // The old round goes first, so that its score is stored before the new one reads the best.
    round.reset();
    round = std::make_unique<Round>(context, header, request.ghost, request.record, request.bots);
    selected = {};
}

void PlayScreen::change_round(const std::function<void()>& change) {
    const Phase before = round->phase();
    change();
    if (round->phase() == before) return;
    selected = {};
    ended_at_ = steered_at_ = context.now;
    if (round->phase() == Phase::countdown) context.play(SoundEffect::countdown);
    if (round->phase() != Phase::finished) return;
    on_game_over();
    // A new reading would give a round that still awaits the old one its own score to beat.
    if (!round->poll_best()) context.progress.refresh();
}

MenuItem PlayScreen::again_button() { return button(tr("Play again"), method(&PlayScreen::start)); }

MenuItem PlayScreen::watch_button() const {
    return button(tr("Watch"), [this] { open_viewer(context, read_round(), look()); });
}

MenuItem PlayScreen::share_button(std::string words) const {
    return button(tr("Share"),
                  [this, words = std::move(words)] { share_game(context, read_round(), words); });
}

MenuItem PlayScreen::close_button(std::string label) const {
    return button(std::move(label), [this] { context.navigator.close(); });
}

std::function<LoadedRecording()> PlayScreen::read_round() const {
    return [text = round->text()] {
        return LoadedRecording{text, parse_recording(text, "this game")};
    };
}

/// For a moment after a game ends, and after each steering key that follows, the player is taken to
/// be still playing and not yet choosing from the result's menu.
bool PlayScreen::is_still_steering(Input input) {
    constexpr Duration moment = 400ms;
    if (input.direction() == Direction::none) return context.now - ended_at_ < moment;
    const bool steering = context.now - steered_at_ < moment || input.repeat;
    if (steering) steered_at_ = context.now;
    return steering;
}

void PlayScreen::resume() {
    change_round([this] { round->live_game().resume(context.now); });
}

void PlayScreen::restart() {
    round->stop();
    start();
}

void PlayScreen::start_again() {
    if (round->can_be_continued() && game().is_solo() && game().rules().goal == 0 &&
        snake().score > 0) {
        context.notices.show_now(tr("That game has ended, with a score of {}.", snake().score));
    }
    restart();
}

void PlayScreen::end_early() {
    change_round([this] { round->end_early(); });
}

/// A few are explained before the first step. Otherwise they are only named.
void PlayScreen::name_twists(PromptCard& card) const {
    const TwistSet twists = game().rules().twists;
    if (game().steps() == 0 && twists.count() <= most_twists_explained()) {
        card.twists = twists;
    } else if (!twists.empty()) {
        card.details += (card.details.empty() ? "" : "\n") + twists_in_full(twists);
    }
}

void PlayScreen::explain_rules(PromptCard& card) const {
    if (game().steps() > 0 || !game().rules().battlesnake) return;
    card.details +=
        (card.details.empty() ? "" : "\n") + battlesnake_note(game().rules(), !game().is_solo());
}

PromptCard PlayScreen::prompt() const {
    const GameHeader& header = request.header;
    const KeyLabels& keys = context.keys;
    PromptCard card{game().steps() == 0 ? tr("Steer to start") : tr("Steer to go on"),
                    mode_title(header)};
    if (keys.finger_in_use) card.text = describe_touch(context.settings().touch).prompt;
    if (header.people() == 1) {
        card.keys = {keys.hint({Action::up, Action::left, Action::down, Action::right}, "")};
        if (keys.keyboard_in_use()) card.keys.push_back(keys.steering_keys(1, ""));
        return card;
    }
    for (int person = 0; person < header.people(); ++person) {
        const SnakeId id = snake_id(person);
        const std::string& name = round->scene().names[id];
        // Without a lobby, the two people for whom there are no keys have only their gamepads.
        const int usual = person < key_sets ? person : key_sets + person;
        const int control = id < header.controls.size() ? header.controls[id] : usual;
        if (control < key_sets) {
            card.keys.push_back(keys.steering_keys(control, name));
        } else {
            card.keys.push_back({{KeyCap{keys.control_label(control)}}, name});
        }
        card.keys.back().snake = id;
    }
    return card;
}

Page PlayScreen::pause_page() const {
    const GameHeader& header = request.header;
    PauseCard card{game_title(header)};
    if (const auto mode = mode_title(header); !mode.empty()) card.text = mode + '\n' + card.text;
    describe_pause(card);
    if (const TwistSet twists = game().rules().twists; twists.count() > few_twists) {
        card.text += '\n' + twists_in_full(twists);
    } else {
        card.twists = twists;
    }

    Page page{tr("Paused"), GameBody{std::move(card)}};
    const bool saved = round->can_be_continued() && !context.storage.game_writer.has_failed_saves();
    page.items = {button(tr("Resume"), method(&PlayScreen::resume)),
                  button(tr("Start again"), method(&PlayScreen::start_again))};
    // Nothing else would ever end a game of zen.
    if (game().has(TwistId::zen) && game().is_solo() && round->can_be_continued()) {
        page.items.insert(page.items.begin() + 1,
                          button(tr("End game"), method(&PlayScreen::end_early)));
    }
    if (offers_settings()) {
        page.items.push_back(
            button(tr("Settings"), [this] { context.navigator.open(settings_screen(context)); }));
    }
    page.items.push_back(close_button(saved ? tr("Save and leave") : tr("Leave")));
    if (context.keys.finger_in_use) return page;  // The card's own buttons are all that it needs.
    page.hints = {context.keys.hint({Action::up, Action::down}, tr("Choose")),
                  context.keys.hint({Action::confirm}, tr("Select")),
                  context.keys.hint({Action::pause}, tr("Resume")),
                  context.keys.hint({Action::back}, tr("Leave"))};
    return page;
}

Page PlayScreen::result_page() const {
    Page page{.title = result_title(round->scene()), .hints = context.keys.menu_hints()};
    using enum Action;
    page.hints.front() = context.keys.hint({up, down, left, right}, tr("Choose"));
    ResultCard card{result_reason(game())};
    if (round->is_sprint()) {
        card.facts = {{Icon::food, apples_of_goal(game()), tr("Apples")},
                      {Icon::clock, sprint_time_text(game().milliseconds()), tr("Time")}};
    } else if (game().is_solo()) {
        card.facts = {{Icon::score, std::to_string(snake().score), tr("Score")},
                      {Icon::length, length_text(game(), snake()), tr("Length")},
                      {Icon::clock, clock_text(game()), tr("Time")}};
    }
    for (const std::string& death : deaths_without_notes(round->scene())) card.text += '\n' + death;
    describe_result(page, card);
    page.body = GameBody{std::move(card)};
    page.columns = static_cast<int>(page.items.size());
    return page;
}

std::unique_ptr<Screen> play_screen(Context& context, PlayRequest request) {
    GameHeader& header = request.header;
    const auto make = [&](auto screen) { return screen(context, std::move(request)); };
    if (traits_of(header.mode).allows_help) return make(practice_screen);
    if (header.is_all_computer()) {
        if (header.mode != Mode::bots) header.mode = Mode::watch;
        return make(watch_screen);
    }
    if (!request.ghost && level_of(header.setup) != nullptr) return make(level_screen);
    if (header.setup.snakes > 1) return make(versus_screen);
    if (header.mode == Mode::daily) return make(daily_screen);
    if (header.mode == Mode::original) return make(original_screen);
    if (header.mode == Mode::trial) return make(trial_screen);
    return make(is_sprint(header.setup) ? sprint_screen : free_play_screen);
}

}  // namespace serpiente
