#include "draw/tour.hpp"

#include <algorithm>
#include <utility>

#include "app/modes/daily.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"
#include "frontend/gif_work.hpp"
#include "play/lobby.hpp"
#include "play/new_game.hpp"
#include "play/timeline.hpp"
#include "store/campaign.hpp"
#include "support/battlesnake_play.hpp"
#include "support/driver.hpp"
#include "support/sandbox.hpp"
#include "support/simulated_hosting.hpp"

namespace serpiente {
namespace {

constexpr int levels_won = 6;
const Path samples = SERPIENTE_SOURCE "/tests/golden/samples";

Path winning_run(const Level& level) { return samples / "campaign" / (level.maze.id + ".replay"); }

Platform tour_platform(const std::string& language, Device device, Network network) {
    Platform platform{.locale = language, .login = "Guadalupe", .network = std::move(network)};
    platform.prepare_gif = prepare_gif;
    platform.pasted_text = [] { return ""; };
    platform.can_fill_screen = platform.shows_editor = device != Device::terminal;
    return platform;
}

class Tourist {
public:
    Tourist(const Folders& folders, const std::string& language, const PageVisitor& see,
            Device device)
        : player_(folders, tour_platform(language, device, online_.network())),
          see_(&see),
          device_(device) {
        player_.utc = "2026-12-30T12:00:00Z";
    }

    void look_at_empty_scores() {
        look("first-title");
        player_.click(tr("Records"));
        look("no-scores");
        player_.press("Left");
        look("no-mazes");
        open_loading_screen(player_.app.context(), "", [] { return false; }, {}, {});
        look("loading");
        go_home();
    }

    void play_online() {
        go_home();
        player_.click(tr("Versus"));
        player_.click(tr("Join"));
        player_.settle();
        player_.app.type("192.168.100.200:7373/#k7mq-x3vd-9fha", player_.now);
        look("join");
        while (player_.page().title == tr("Join")) player_.press("Escape");
        online_.click(player_, tr("Host"));
        online_.click(player_, tr("Free seat"));
        SimulatedPlayer& guest = online_.add_guest(player_, "Maximiliano");
        guest.pilot = Strength::normal;
        online_.add_guest(player_, "Ben").client->set_profile({.name = "Ben", .people = 0});
        for (int i = 0; i < 2; ++i) player_.click(tr("Rounds to win"), Target::Part::less);
        online_.wait(player_, 1s);
        look("room");

        for (const std::string mode : {"online", "race"}) {
            online_.click(player_, tr("Start now"));
            look(mode + "-countdown");
            online_.wait(player_, 3s);
            player_.press("P");
            look(mode + "-menu");
            player_.press("P Up");
            online_.wait_until(player_, [this] { return player_.page().is<ResultCard>(); });
            look(mode + "-result");
            online_.wait_until(player_, [&] { return !guest.client->roster().in_match; });
            online_.wait(player_, 1s);
            online_.click(player_, tr("Lobby"));
            online_.click(player_, tr("Mode"));
        }
        online_.room.server.on_stop();
        online_.wait(player_, 100ms);
        look("room-closed");
        go_home();
    }

    void play_a_game() {
        player_.start(lane_match());
        look("waiting");
        player_.press("Right");
        player_.wait(400ms);
        look("playing");
        player_.press("P");
        look("paused");
        player_.press("P");
        player_.play_out("Right");
        look("result");
        player_.click(tr("Watch"));
        look("replay");
        player_.press("Right Right Right");
        look_with_xray("replay");
        go_home();

        player_.start({daily_challenge(day_of(player_.app.context().platform.utc_now()))});
        player_.press("Up P");
        look("daily-paused");
        go_home();
    }

    void open_links() {
        for (const std::string name : {"maze", "twists"}) {
            open_link(player_.app.context(), read_file(samples / "links" / (name + ".link"), 1000));
            player_.app.refresh(player_.now);
            look(name + "-link");
        }
        player_.click(tr("Watch"));
        player_.press("End R");
        look("share");
        go_home();
    }

    void play_sprints() {
        player_.utc = "2026-12-30T13:00:00Z";  // The table played last comes first.
        player_.click(tr("Custom game"));
        player_.click(tr("Goal"), Target::Part::more);
        player_.click(tr("Ghost of your best"));
        look("sprint-new-game");
        player_.click(tr("Field"));
        look("sprint-field");
        go_home();
        look("sprint-title");

        const GameChoice sprint{.size = Point{17, 15}, .speed = 1, .goal = 25, .seed = 1};
        player_.start({plan_game(sprint, find_maze("empty", {}))});
        player_.press("Up");
        player_.wait(1s);
        player_.eat(25);
        player_.press("R");
        look("sprint-waiting");
        player_.eat(12);
        look("sprint-playing");
        player_.eat(25);
        look("sprint-result");
        go_home();
        player_.open_latest_scores();
        look("sprint-scores");
        go_home();
    }

    void play_with_twists() {
        using enum TwistId;
        player_.utc = "2026-12-30T14:00:00Z";
        player_.click(tr("Custom game"));
        player_.click(tr("Twists"));
        for (const TwistId twist : {statues, shields, powers}) player_.click(twist_title(twist));
        look("twists-picker");
        player_.click(tr("Done"));
        look("twists-new-game");
        go_home();
        look("twists-title");

        GameChoice choice{.twists = {statues, shields, powers}, .seed = 1};
        player_.start({plan_game(choice, find_maze("empty", {}))});
        look("twists-waiting");
        go_home();

        choice.twists = {zen,  walls,   poison, mirror, keys, statues,
                         flip, shields, arrows, powers, rot,  faster};
        player_.start({plan_game(choice, find_maze("empty", {}))});
        look("twists-many-waiting");
        player_.eat(1);
        player_.press("P");
        look("twists-many-paused");
        player_.click(tr("End game"));
        look("twists-ended");
        go_home();
        player_.open_latest_scores();
        look("twists-scores");
        go_home();
    }

    void play_battlesnake() {
        player_.click(tr("Versus"));
        for (const char* name : {"battlesnake-lobby", "royale-lobby"}) {
            player_.click(tr("Rules"), Target::Part::more);
            look(name);
        }
        go_home();

        player_.start({quick_royale(1, 5)});
        look("battlesnake-waiting");
        go_home();
        PlayRequest practice{quick_royale(1)};
        practice.header.mode = Mode::practice;
        player_.start(practice);
        player_.press("Up");
        look_with_xray("battlesnake");
        player_.wait(4s);
        look("battlesnake-result");
        go_home();
    }

    void play_dailies() {
        for (const char* day : {"2027-05-29", "2027-05-30"}) {
            player_.utc = std::string(day) + "T12:00:00Z";
            player_.click(tr("Daily challenge"));
            player_.press("Enter");
            look("daily-waiting");
            player_.eat(25);
            look("daily-result");
            go_home();
        }
        player_.utc = "2027-05-31T12:00:00Z";
        player_.click(tr("Daily challenge"));
        look("daily-calendar");
        player_.app.context().keys.finger_in_use = true;
        player_.click("1");
        look("daily-calendar-by-finger");
        go_home();
        look("daily-title");
        player_.click(tr("Records"));
        look("daily-records");
        go_home();
        player_.open_latest_scores();
        look("daily-scores");
    }

    void play_the_campaign() {
        for (const Level& level : campaign()) {
            player_.start({.header = level.header(), .keeps_seed = true});
            look("level-" + std::to_string(level.number));
            if (level.number <= levels_won) win(level);
            go_home();
        }
    }

    /// Opens all that the title offers, and all that those pages offer in turn.
    void browse() {
        look("title");
        for (const std::string& label : player_.labels()) {
            if (label == tr("Quit") || label == tr("Continue")) continue;
            player_.click(label);
            look(label);
            if (label == tr("Settings")) look_into(tr("Keys"));
            if (label == tr("Custom game")) look_into(tr("Maze"));
            if (label == tr("Campaign")) look_at_chapters();
            if (label == tr("Versus")) play_a_match();
            if (label == tr("Records")) look_at_records();
            go_home();
        }
        player_.click(tr("More"));
        const std::vector<std::string> more = player_.labels();
        go_home();
        for (const std::string& label : more) {
            player_.click_under_more(label);
            look(label);
            if (label == tr("Watch")) watch();
            if (label == tr("Practice")) look_with_xray("practice");
            if (label == tr("The originals")) play_the_originals();
            if (shows<EditorBody>()) {
                player_.press("8 Enter");
                look("editor-remarks");
                player_.press("Escape");
                look("editor-menu");
                player_.click(tr("Leave the editor"));
            }
            go_home();
        }
    }

private:
    template <typename Body>
    [[nodiscard]] bool shows() const {
        return player_.page().as<Body>() != nullptr;
    }

    void look(const std::string& name) {
        if (device_ != Device::finger && device_ != Device::gamepad) return look_at_each_item(name);
        KeyLabels& keys = player_.app.context().keys;
        bool& in_use = device_ == Device::finger ? keys.finger_in_use : keys.gamepad_in_use;
        const bool before = std::exchange(in_use, true);
        player_.app.refresh(player_.now);
        look_at_each_item(name);
        in_use = before;
        player_.app.refresh(player_.now);
    }

    void look_at_each_item(const std::string& name) {
        player_.settle();
        const int selected = player_.page().selected;
        (*see_)(name, player_.page(), player_.app.scene());
        if (shows<EditorBody>()) return;
        for (int i = 0; i < std::ssize(player_.page().items); ++i) {
            player_.app.hover({Target::Part::item, i}, player_.now);
            player_.settle();
            (*see_)(name + '/' + std::to_string(i), player_.page(), player_.app.scene());
        }
        player_.app.hover({Target::Part::item, selected}, player_.now);
    }

    void look_into(const std::string& label) {
        player_.click(label);
        look(label);
    }

    void look_at_chapters() {
        for (int chapter = 1; chapter <= landscape_count; ++chapter) {
            player_.press("Tab");
            look("chapter-" + std::to_string(chapter));
        }
    }

    void look_at_records() {
        player_.click(tr("All games"));
        look("all-games");
        player_.press("Enter");
        look("stored-game");
        player_.click(tr("Delete"));
        player_.press("Down");
        look("delete-game");
        player_.press("Escape Escape Escape Right");
        look("achievements");
        player_.press("Right");
        look("own-mazes");
        player_.press("Enter");
        look("stored-maze");
        player_.click(tr("Delete"));
        look("delete-maze");
    }

    void play_a_match() {
        player_.press("Up W I");
        while (std::ranges::count(player_.labels(), tr("Free seat")) > 0)
            player_.click(tr("Free seat"));
        look("lobby");

        Lobby lobby;
        lobby.controls = {0, 1, 2, 3};
        lobby.rivals = {Strength::easy, Strength::easy};
        PlayRequest match{.header = lobby.plan(find_maze("bullring", {})), .keeps_seed = true};
        match.header.setup.seed = 1;
        player_.start(match);
        look("match-waiting");
        player_.press("Up");
        look("match-countdown");
        for (int i = 0; i < 999 && player_.game().running(); ++i) player_.wait(1s);
        look("match-result");
    }

    void watch() {
        player_.click(tr("Start"));
        player_.press("Tab");
        player_.wait(1s);
        look("watching");
        look_with_xray("watching");

        for (const std::string rules : {"pure", "conclase"}) {
            const GameChoice odd{.rules = rules, .size = Point{7, 7}, .seed = 1, .autopilot = true};
            player_.start({plan_game(odd, built_in_mazes().front())});
            player_.press("Up Up Up Up Up Up Up");
            player_.wait(2s);
            look("watched-" + rules);
        }
    }

    void look_with_xray(const std::string& name) {
        player_.press("X");
        look(name + "-xray");
        player_.press("X");
    }

    void play_the_originals() {
        player_.click(tr("Start"));
        look("conclase-waiting");
        player_.press("Escape Down Right");
        look("xsnake-choice");
        player_.press("Enter");
        look("xsnake-waiting");
        player_.play_out("Up");
        player_.wait(1s);
        look("xsnake-result");
        player_.click(tr("Watch"));
        player_.press("Right Right");
        look_with_xray("xsnake-replay");
    }

    void win(const Level& level) {
        const Timeline run(load_recording(winning_run(level)).recording);
        for (Game ahead = player_.game(); ahead.running();) {
            run.advance(ahead);
            player_.follow(ahead, ahead.snake(first_snake).heading);
        }
        player_.wait(1s);
        look("won-" + std::to_string(level.number));
    }

    void go_home() {
        for (int i = 0; i < 9 && !shows<TitleBody>(); ++i) {
            player_.wait(1s);
            player_.press("Escape");
        }
    }

    SimulatedHosting online_;
    Driver player_;
    const PageVisitor* see_;
    Device device_;
};

}  // namespace

void tour(const std::string& language, const PageVisitor& see, Device device) {
    const Sandbox home;
    Tourist(home.folders(), language, see, device).look_at_empty_scores();

    const Path games = home.folders().games();
    std::filesystem::create_directories(games);
    for (const char* name : {"classic.replay", "xsnake.replay"})
        std::filesystem::copy(samples / name, games);

    write_file(home.folders().mazes() / "yard.maze",
               "name = Yard\n\n########\n#......#\n#...>..#\n#......#\n#.##...#\n########\n");

    Tourist tourist(home.folders(), language, see, device);
    tourist.play_a_game();
    tourist.open_links();
    tourist.play_the_campaign();
    tourist.browse();
    tourist.play_sprints();
    tourist.play_with_twists();
    tourist.play_battlesnake();
    tourist.play_dailies();
    tourist.play_online();
}

}  // namespace serpiente
