#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "play/playback.hpp"
#include "store/folders.hpp"
#include "support/simulated_room.hpp"

namespace serpiente {
namespace {

using enum Direction;
using testing::ElementsAre;
using Step = std::pair<int, Direction>;

const Line far_away{.delay = 75ms, .jitter = 30ms};

/// The turns of a seat that the host has confirmed.
std::vector<Step> turns_of(const SimulatedPlayer& player, SnakeId seat) {
    std::vector<Step> turns;
    for (const auto& turn : parse_recording(player.client->round()->recordings()[0], "").turns) {
        if (turn.commands[seat] != none) turns.emplace_back(turn.step, turn.commands[seat]);
    }
    return turns;
}

/// Ana and Ben, far from the host, on a field where they can go straight on for ever.
class Netcode : public testing::Test {
protected:
    void begin() {
        room.choices.foods = room.choices.growth = 1;
        ana = &room.add("Ana", far_away);
        room.wait(1s);
        ben = &room.add("Ben", far_away);
        room.begin_match();
        room.wait(550ms);
        ahead = ana->shown().snake_of(ana->seat()).heading;
        aside = clockwise(ahead);
    }

    SimulatedRoom room;
    SimulatedPlayer* ana = nullptr;
    SimulatedPlayer* ben = nullptr;
    Direction ahead = none;
    Direction aside = none;
};

TEST_F(Netcode, ATurnShowsAtOnceAndLandsOnTheStepThatThePlayerSaw) {
    begin();
    const int seen = ana->shown().steps();
    EXPECT_GT(seen, ana->confirmed().steps());
    room.steer(*ana, aside);
    EXPECT_EQ(ana->client->next_turn(ana->seat()), aside);
    room.steer(*ana, !ahead);

    room.wait_until([&] { return ana->shown().steps() > seen; });
    EXPECT_EQ(ana->shown().snake_of(ana->seat()).heading, aside);
    room.wait(600ms);
    EXPECT_THAT(turns_of(*ben, ana->seat()),
                ElementsAre(Step(seen + 1, aside), Step(seen + 2, !ahead)));
    EXPECT_EQ(ana->client->prediction()->corrections(), 0);
    EXPECT_GT(ben->client->prediction()->corrections(), 0);
}

TEST_F(Netcode, LateTurnsAreTakenOnTheNextStepsAndInOrder) {
    begin();
    const int seen = ana->shown().steps();
    ana->line.delay = 500ms;
    room.steer(*ana, aside);
    room.steer(*ana, !ahead);
    ana->line.delay = far_away.delay;
    room.wait(1s);
    const auto turns = turns_of(*ben, ana->seat());
    ASSERT_EQ(turns.size(), 2U);
    EXPECT_GT(turns[0].first, seen + 1);
    EXPECT_THAT(turns, ElementsAre(Step(turns[0].first, aside), Step(turns[0].first + 1, !ahead)));
}

TEST_F(Netcode, AReverseOrAFourthTurnIsNotSent) {
    begin();
    for (const Direction key : {!ahead, ahead, aside, ahead, aside, ahead}) room.steer(*ana, key);
    room.wait(800ms);
    EXPECT_EQ(turns_of(*ben, ana->seat()).size(), 3U);
}

TEST_F(Netcode, InACountdownOnlyTheLastKeyCounts) {
    ana = &room.add("Ana", far_away);
    ben = &room.add("Ben", far_away);
    room.wait(1s);
    for (auto& player : room.players) player.client->ask(net::Ready{});
    room.wait(1s);
    aside = clockwise(ana->shown().snake_of(ana->seat()).heading);
    room.steer(*ana, aside);
    room.steer(*ana, !aside);
    room.wait(2500ms);
    EXPECT_THAT(turns_of(*ben, ana->seat()), ElementsAre(Step(1, !aside)));
}

TEST_F(Netcode, NobodyIsShownDeadUntilTheHostSaysSo) {
    room.choices.wrap = false;
    begin();
    bool stood = false;
    room.wait_until([&] {
        for (const SnakeId seat : ana->shown().seats()) {
            EXPECT_EQ(ana->shown().snake_of(seat).alive(), ana->confirmed().snake_of(seat).alive());
            stood = stood || ana->shown().snake_of(seat).move.stands;
        }
        return !ana->confirmed().running();
    });
    EXPECT_TRUE(stood);
    EXPECT_EQ(ana->shown().checksum(), ana->confirmed().checksum());
}

TEST_F(Netcode, TheHostDoesNotWaitForADeadLineAndARivalSteersUntilItIsBack) {
    begin();
    const int before = ben->confirmed().steps();
    ana->line.is_dead = true;
    room.wait(5s);
    EXPECT_NEAR(ben->confirmed().steps() - before, 50, 1);
    EXPECT_TRUE(ben->client->roster().members[0].away);
    EXPECT_FALSE(turns_of(*ben, first_snake).empty());
    EXPECT_FALSE(ana->client->is_connected());

    ben->pilot = Strength::normal;
    ana->line.is_dead = false;
    ASSERT_TRUE(room.wait_until([&] { return ana->client->is_connected(); }, 15s));
    room.wait(300ms);
    EXPECT_FALSE(ben->client->roster().members[0].away);
    EXPECT_EQ(ana->seat(), first_snake);
    EXPECT_NEAR(ana->confirmed().steps(), ben->confirmed().steps(), 1);
}

TEST_F(Netcode, AProgramThatIsStartedAgainGetsItsSeatBackAndSteers) {
    begin();
    ana->client.reset();
    room.wait(1s);
    room.start(*ana);
    room.wait(3s);
    ASSERT_THAT(ana->client->prediction()->own_seats(), ElementsAre(first_snake));
    const int seen = ana->shown().steps();
    aside = clockwise(ana->shown().snake_of(first_snake).heading);
    room.steer(*ana, aside);
    room.wait(700ms);
    EXPECT_EQ(turns_of(*ben, first_snake).back(), Step(seen + 1, aside));
}

TEST_F(Netcode, AChecksumCatchesDriftAndTheRoundIsFetchedAgain) {
    begin();
    ana->line.tamper = [&, done = false](std::string& message) mutable {
        if (message.starts_with("steps\t") && !std::exchange(done, true))
            message[7] = "URDL"[ordinal(clockwise(ana->confirmed().snake_of(snake_id(1)).heading))];
    };
    ASSERT_TRUE(room.wait_until([&] { return !ana->client->round()->agrees_with_host(); }, 1s));
    room.wait(1s);
    EXPECT_TRUE(ana->client->round()->agrees_with_host());
    EXPECT_TRUE(turns_of(*ana, snake_id(1)).empty());
    EXPECT_NEAR(ana->confirmed().steps(), ben->confirmed().steps(), 1);
}

TEST_F(Netcode, AClientSteersOnlyItsOwnSnakes) {
    begin();
    SimulatedPlayer& watcher = room.add("Cy");
    room.wait(100ms);
    for (SimulatedPlayer* cheat : {ana, &watcher}) {
        for (const Direction way : all_directions)
            cheat->client->ask(net::Turn{
                .serial = 1, .person = cheat == ana ? 1 : 0, .step = 1, .direction = way});
    }
    room.wait(1s);
    EXPECT_TRUE(turns_of(*ben, first_snake).empty());
    EXPECT_TRUE(turns_of(*ben, snake_id(1)).empty());
    EXPECT_GT(watcher.confirmed().steps(), 10);
}

TEST(NetcodeTargets, TurnsLandOnTimeAndCheaplyBesideABadConnection) {
    int turns = 0;
    int on_time = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        SimulatedRoom room(seed);
        room.choices.step_limit = 300;
        for (const char* name : {"Ana", "Ben", "Cy", "Dee", "Eli"})
            room.add(name, far_away).pilot = Strength::normal;
        room.add("Bad", {.delay = 200ms, .jitter = 150ms, .stall_chance = 0.03, .stall = 3s});
        room.begin_match();
        const TimePoint start = room.network.now();
        SimulatedPlayer& first = room.players.front();
        first.line.bytes = 0;
        room.wait_until([&] { return !first.recordings.empty(); });
        EXPECT_LT(static_cast<float>(first.line.bytes) / seconds(room.network.now() - start), 1000);
        for (const SimulatedPlayer& player : room.players) {
            turns += player.turns;
            on_time += player.turns_on_time;
        }
    }
    EXPECT_GT(turns, 500);
    EXPECT_GE(on_time * 100, turns * 99);
}

net::RoomChoices random_choices(std::mt19937_64& random) {
    net::RoomChoices choices = SimulatedRoom::open_field();
    choices.wrap = random() % 2 == 0;
    choices.separate_boards = random() % 4 == 0;
    choices.goal = choices.separate_boards ? 3 : 0;
    choices.step_limit = 60;
    choices.match.speed = static_cast<int>(3 + random() % 7);
    choices.match.rivals.resize(random() % 3);
    if (random() % 3 == 0) choices.match.rule_set = rule_sets[4 + random() % 2];
    if (random() % 2 == 0) choices.match.twists = {all_twists[random() % all_twists.size()]};
    if (choices.match.twists.has(TwistId::mirror) && !choices.separate_boards)
        choices.match.twists = {};
    return choices;
}

/// SERPIENTE_ONLINE_SEEDS asks for more matches.
TEST(NetcodeProperties, EverybodyEndsWithTheSameRecordingWhateverTheNetworkDoes) {
    const int seeds = parse_number<int>(environment("SERPIENTE_ONLINE_SEEDS")).value_or(250);
    for (int seed = 1; seed <= seeds && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        SimulatedRoom room(static_cast<std::uint64_t>(seed));
        room.choices = random_choices(room.random);
        for (auto count = 2 + room.random() % 2; count > 0; --count)
            room.add(std::to_string(count), {.delay = 20ms}).pilot = Strength::easy;
        room.begin_match();
        for (SimulatedPlayer& player : room.players) {
            player.line.delay = Duration(room.random() % 200'000'000);
            player.line.jitter = player.line.delay / 2;
            player.line.stall_chance = 0.01;
            player.line.stall = 4s;
            player.line.drop_chance = 0.005;
        }
        ASSERT_TRUE(room.wait_until([&] {
            return std::ranges::all_of(room.players,
                                       [](auto& one) { return !one.recordings.empty(); });
        }));
        // Somebody who was away for a whole round may have only a later one.
        std::map<int, std::vector<std::string>> first_seen;
        for (const SimulatedPlayer& player : room.players) {
            for (const auto& [number, texts] : player.recordings)
                EXPECT_EQ(first_seen.emplace(number, texts).first->second, texts);
        }
        for (const std::string& text : first_seen.at(1)) {
            const Recording recording = parse_recording(text, "");
            EXPECT_TRUE(!play_through(recording).running() || recording.stopped);
        }
    }
}

TEST(HostClock, ChangesGentlyInAGameUnlessItIsFarOut) {
    const auto lead_after = [](Duration change) {
        net::HostClock clock;
        clock.add_ping(TimePoint(1s), 1s, false);
        for (int ping = 0; ping < 2; ++ping) clock.add_ping(TimePoint(1s), 1s + change, true);
        return *clock.arrival_time(TimePoint(0s)) - net::HostClock::margin;
    };
    EXPECT_EQ(lead_after(300ms), 45ms);
    EXPECT_EQ(lead_after(10s), 10s);
}

TEST(Prediction, AStepThatHoldsNobodyIsAnOrdinaryStep) {
    for (const RuleSet* set : rule_sets) {
        net::RoomChoices choices = SimulatedRoom::open_field();
        choices.match.rule_set = set;
        choices.seed = 5;
        Game game(choices.plan(3).setup);
        Game held = game;
        std::vector<std::unique_ptr<Pilot>> pilots(3);
        for (auto& pilot : pilots) pilot = make_rival(Strength::normal, 1);
        while (game.running() && game.steps() < 200) {
            const Commands commands = next_commands(pilots, game);
            game.step(commands);
            held.step_holding(commands, {});
            ASSERT_EQ(held.checksum(), game.checksum()) << set->name << ' ' << game.steps();
        }
    }
}

}  // namespace
}  // namespace serpiente
