#include <algorithm>
#include <utility>

#include "app/online/lineup.hpp"
#include "app/screens/online/online.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

/// One round of an online match. Nothing pauses it, so its menu lies over a game that goes on.
class OnlineRoundScreen : public Screen {
public:
    OnlineRoundScreen(Context& shared, RoomSession& session) : Screen(shared), session_(&session) {
        arrange();
    }

    bool advance() override {
        const int number = static_cast<int>(
            std::chrono::ceil<std::chrono::seconds>(client().countdown(context.now)).count());
        if (std::exchange(count_, number) == number) return false;
        if (number > 0) context.play(SoundEffect::countdown);
        return true;
    }

    [[nodiscard]] std::optional<TimePoint> deadline() const override {
        if (count_ == 0) return std::nullopt;
        return context.now +
               std::max<Duration>(client().countdown(context.now) - (count_ - 1) * 1s, 1ms);
    }

    bool update() override {
        advance();
        mention_absences();
        arrange();
        if (round().boards().running()) ended_at_.reset();
        if (!round().boards().running() && !ended_at_) {
            ended_at_ = context.now;
            shows_menu_ = false;
            selected = {};
        }
        return false;
    }

    [[nodiscard]] Page page() const override {
        Page page = ended_at_ ? result_page() : board_page();
        if (shows_menu_) page = menu_page();
        if (!client().is_connected() && !client().ending()) page.notice = tr("Connecting again…");
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        const net::Boards& boards = prediction().boards();
        const Game& game = boards.game_of(order_.front());
        Scene scene{.game = &game,
                    .moving = boards.running() && boards.steps() > 0,
                    .names = names_,
                    .wins = wins_,
                    .looks = looks_,
                    .corrections = prediction().corrections() + boards_switched_,
                    .keeps_name_tags = context.now < opened_at_ + 3s};
        // In a race, a board that has ended stands while the ghosts glide on.
        if (scene.moving && (game.steps() == boards.steps() || !game.running()))
            scene.progress = client().progress(context.now);
        for (std::size_t ghost = 1; ghost < boards.games().size(); ++ghost)
            scene.ghosts.at(ghost - 1) = &boards.game_of(order_[ghost]);
        SnakeSet own;
        for (const SnakeId seat : own_seats()) {
            if (&boards.game_of(seat) != &game) continue;
            const SnakeId snake = boards.snake_of(seat).id;
            own.set(snake);
            scene.turning[snake] = client().next_turn(seat);
        }
        if (own.any()) scene.own = own;
        return scene;
    }

    bool handle(Input input) override {
        const bool wants_menu = input.action == Action::pause || input.action == Action::back;
        if (shows_menu_) {
            if (wants_menu && !input.repeat) show_menu(false);
            return wants_menu;
        }
        if (ended_at_ && context.now - *ended_at_ < still_steering_time) return true;
        if (ended_at_ && (!client().roster().in_match || !wants_menu)) return false;
        if (input.repeat) return true;
        if (wants_menu) show_menu(true);
        if (input.direction() != Direction::none)
            session_->client().steer(own_seats().size() > 1 ? input.player : 0, input.direction(),
                                     context.now);
        return true;
    }

private:
    /// For so long after a round, keys are taken to be meant for it, and not for its result.
    static constexpr Duration still_steering_time = 600ms;

    [[nodiscard]] const net::RoomClient& client() const { return session_->client(); }
    [[nodiscard]] const net::ConfirmedRound& round() const { return *client().round(); }
    [[nodiscard]] const net::Prediction& prediction() const { return *client().prediction(); }
    [[nodiscard]] const std::vector<SnakeId>& own_seats() const { return prediction().own_seats(); }

    /// Puts the seats in the scene's order, in which the shown board of a race comes first.
    void arrange() {
        const SnakeId first = session_->seat_to_show();
        if (!order_.empty() && order_.front() != first) ++boards_switched_;
        order_ = {first};
        for (const SnakeId seat : round().boards().seats()) {
            if (seat != first) order_.push_back(seat);
        }
        lineup_ = Lineup(round().state().entrants);
        names_.clear();
        looks_.clear();
        wins_.clear();
        for (const SnakeId seat : order_) {
            names_.push_back(own_seats() == std::vector{seat} ? tr("You") : lineup_.names[seat]);
            if (absent_[seat]) names_.back() += " · " + tr_context("player", "Away");
            looks_.push_back(lineup_.looks[seat]);
            wins_.push_back(round().state().entrants[seat].wins);
        }
    }

    void mention_absences() {
        for (const SnakeId seat : round().boards().seats()) {
            const net::MemberId id = round().state().entrants[seat].member;
            const net::MemberInfo* member = client().roster().find(id);
            const bool is_absent =
                id != 0 && id != client().id() && (member == nullptr || member->away);
            if (!std::exchange(absent_[seat], is_absent) && is_absent &&
                round().boards().running() && round().boards().is_playing(seat))
                context.notices.show_now(tr("A rival is steering for {}.", lineup_.names[seat]));
        }
    }

    [[nodiscard]] Page board_page() const {
        Page page{.body = GameBody{}};
        if (count_ > 0)
            page = {std::to_string(count_), GameBody{CountdownCard{.begins_game = true}}};
        page.hints = {
            context.keys.hint({Action::pause}, tr("Menu")),
            context.keys.hint({Action::mute}, context.settings().mute ? tr("Unmute") : tr("Mute"))};
        if (own_seats().empty()) page.notice = tr("You are watching this match.");
        return page;
    }

    [[nodiscard]] Page menu_page() const {
        std::string text = tr("The game goes on meanwhile.");
        if (session_->is_listening())
            text += '\n' + session_->listening_note() + ". " +
                    tr("If you leave, the room closes for everybody.");
        Page page{.title = tr("Online"),
                  .body = GameBody{PauseCard{text}},
                  .items = {button(tr("Resume"), method(&OnlineRoundScreen::show_menu, false))},
                  .hints = context.keys.menu_hints()};
        if (client().is_owner())
            page.items.push_back(
                button(tr("End the match"), method(&OnlineRoundScreen::end_match)));
        page.items.push_back(button(tr("Leave"), method(&OnlineRoundScreen::leave)));
        return page;
    }

    [[nodiscard]] std::string verdict() const {
        const auto winner = round().boards().winner();
        if (!winner) return round().boards().seat_count() == 1 ? tr("Game over") : tr("A draw");
        if (own_seats() == std::vector{*winner})
            return round().decides_match() ? tr("You win the match!") : tr("You win the round");
        return round().decides_match() ? tr("{} wins the match!", lineup_.names[*winner])
                                       : tr("{} wins the round", lineup_.names[*winner]);
    }

    /// Who has asked for a rematch, if anybody has.
    [[nodiscard]] std::string rematch_notice() const {
        std::string names;
        for (const SnakeId seat : round().boards().seats()) {
            const auto* member = client().roster().find(round().state().entrants[seat].member);
            if (member != nullptr && member->ready)
                names += (names.empty() ? "" : ", ") + lineup_.names[seat];
        }
        return names.empty() ? "" : tr("Ready for a rematch: {}", names);
    }

    [[nodiscard]] std::string reason() const {
        const net::Boards& boards = round().boards();
        if (std::ranges::all_of(boards.games(), &Game::running)) return tr("Time is up.");
        if (!boards.are_separate()) return result_reason(boards.games().front());
        const auto finishers = std::ranges::count(boards.games(), Status::won, &Game::status);
        if (finishers == 0) return tr("Nobody reached the goal, so apples decide.");
        return finishers == 1 ? tr("The first to the goal.")
                              : tr("They reached the goal together.");
    }

    [[nodiscard]] Page result_page() const {
        const int needed = round().state().wins_needed;
        const bool decided = round().decides_match();
        ResultCard card{.text = reason() + '\n', .standings = true};
        card.text +=
            decided ? tr("Rounds won:")
                    : tr_plural(
                          "Rounds won, of the {} needed:", "Rounds won, of the {} needed:", needed);
        const std::vector<int> wins = round().wins();
        for (int place = 0; const SnakeId seat : order_) {
            card.facts.push_back(
                {Icon::best, std::to_string(wins[seat]), lineup_.names[seat], snake_id(place++)});
        }
        const auto winner = round().boards().winner();
        if (decided && winner && std::ranges::count(own_seats(), *winner) > 0) card.stars = 3;

        Page page{verdict(), GameBody{std::move(card)}};
        if (decided || !client().roster().in_match) {
            page.items = {button(tr("Rematch"), method(&OnlineRoundScreen::return_to_lobby, true)),
                          button(tr("Watch"), method(&OnlineRoundScreen::watch)),
                          button(tr("Lobby"), method(&OnlineRoundScreen::return_to_lobby, false))};
            page.notice = rematch_notice();
        } else {
            page.items = {button(tr("Menu"), method(&OnlineRoundScreen::show_menu, true))};
            page.notice = tr("The next round starts in a moment.");
        }
        page.columns = static_cast<int>(page.items.size());
        page.hints = context.keys.menu_hints();
        using enum Action;
        page.hints.front() = context.keys.hint({up, down, left, right}, tr("Choose"));
        return page;
    }

    void show_menu(bool shown) {
        shows_menu_ = shown;
        selected = {};
    }

    void end_match() {
        session_->client().ask(net::EndMatch{});
        show_menu(false);
    }

    void leave() {
        session_->client().ask(net::Leave{});
        context.navigator.close();
        context.navigator.close();  // The lobby too.
    }

    void return_to_lobby(bool ready) {
        if (ready) session_->client().ask(net::Ready{});
        context.navigator.close();
    }

    void watch() {
        const std::size_t board = round().boards().are_separate() ? order_.front() : 0;
        open_viewer(context, [text = round().recordings()[board]] {
            return LoadedRecording{text, parse_recording(text, "this game")};
        });
    }

    RoomSession* session_;
    Lineup lineup_;
    std::vector<SnakeId> order_;  // The next three follow it.
    std::vector<std::string> names_;
    std::vector<SnakeStyle> looks_;
    std::vector<int> wins_;
    PerSnake<bool> absent_{};
    TimePoint opened_at_ = context.now;  // Whoever comes back in the middle must find their snake.
    int boards_switched_ = 0;
    int count_ = 0;  // The number that the countdown shows, or 0.
    bool shows_menu_ = false;
    std::optional<TimePoint> ended_at_;
};

}  // namespace

std::unique_ptr<Screen> online_round_screen(Context& context, RoomSession& session) {
    return std::make_unique<OnlineRoundScreen>(context, session);
}

}  // namespace serpiente
