#include <gmock/gmock.h>

#include "net/limits.hpp"
#include "play/playback.hpp"
#include "store/maze_library.hpp"
#include "support/simulated_room.hpp"

namespace serpiente {
namespace {

using net::CloseReason;

class Rooms : public testing::Test {
protected:
    SimulatedPlayer& enter(const std::string& name, const std::string& room_name = "room") {
        SimulatedPlayer& player = room.add(name, {}, room_name);
        room.wait(10ms);
        return player;
    }

    void ask(SimulatedPlayer& player, const net::ClientMessage& request) {
        player.client->ask(request);
        room.wait(600ms);
    }

    /// The last thing that the host says to a client that sends these, and nothing else.
    std::string answer_to(const std::vector<std::string>& messages, Duration patience = 10ms) {
        const auto connection = room.network.connect(plain_line);
        room.wait(1ms);
        for (const std::string& message : messages) connection->send(message);
        room.wait(patience);
        std::string last;
        while (const auto message = connection->receive()) last = *message;
        return last;
    }

    static std::vector<int> seats_seen_by(const SimulatedPlayer& player) {
        std::vector<int> seats;
        for (const auto& member : player.client->roster().members) seats.push_back(member.seats);
        return seats;
    }

    Line plain_line;
    SimulatedRoom room;
};

TEST_F(Rooms, AMatchBeginsWhenAllWhoHaveSeatsAreReady) {
    auto& ana = enter("Ana");
    ask(ana, net::Ready{});
    EXPECT_FALSE(ana.client->roster().in_match) << "She is alone.";
    auto& ben = enter("Ben");
    auto& cy = enter("Cy");
    cy.client->set_profile({.name = "Cy", .people = 0});
    room.wait(1s);
    EXPECT_FALSE(ana.client->roster().in_match);
    ask(ben, net::Ready{});
    EXPECT_TRUE(ana.client->roster().in_match);
    EXPECT_EQ(cy.client->round()->header().players, (std::vector<std::string>{"Ana", "Ben"}));
    EXPECT_TRUE(cy.client->prediction()->own_seats().empty());
}

TEST_F(Rooms, OnlyTheOwnerChoosesStartsLocksAndRemoves) {
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    net::RoomChoices faster = room.choices;
    faster.match.speed = 9;
    ben.client->set_choices(faster);
    for (const net::ClientMessage& request :
         {net::ClientMessage(net::StartNow{}), {net::Lock{}}, {net::Remove{ana.client->id()}}})
        ask(ben, request);
    EXPECT_EQ(ben.client->choices(), room.choices);
    EXPECT_FALSE(ana.client->roster().in_match || ana.client->roster().locked || ana.end_reason());

    ana.client->set_choices(faster);
    ask(ana, net::StartNow{});
    EXPECT_EQ(ben.client->choices(), faster);
    EXPECT_EQ(ben.client->round()->header().setup.rules.speed, 9);
}

TEST_F(Rooms, NobodyStaysReadyForAGameThatHasChanged) {
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    ask(ben, net::Ready{});
    room.choices.match.speed = 9;
    ana.client->set_choices(room.choices);
    ask(ana, net::Ready{});
    EXPECT_FALSE(ben.client->roster().in_match || ben.client->roster().members[1].ready);
}

TEST_F(Rooms, ALockKeepsOutNewcomersButNotThoseWhoReturn) {
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    ask(ana, net::Lock{});
    ask(ana, net::StartNow{});
    EXPECT_EQ(enter("Cy").end_reason(), CloseReason::locked);
    room.start(ben);
    room.wait(1s);
    EXPECT_EQ(ben.seat(), 1);
}

TEST_F(Rooms, WhoeverIsRemovedStaysOut) {
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    ask(ana, net::Remove{ben.client->id()});
    EXPECT_EQ(ben.end_reason(), CloseReason::removed);
    EXPECT_EQ(enter("Ben").end_reason(), CloseReason::removed);
    EXPECT_EQ(ana.client->roster().members.size(), 1U);
}

TEST_F(Rooms, TwoProgramsOfOneUserAreTwoMembers) {
    auto& first = enter("Ana");
    EXPECT_NE(enter("Ana").client->id(), first.client->id());
    EXPECT_FALSE(first.end_reason());
}

TEST_F(Rooms, AMembersNumberIsNoUseWithoutItsKey) {
    auto& ana = enter("Ana");
    const net::Hello guess{
        .room = "room", .key = "x", .member = ana.client->id(), .choices = room.choices};
    answer_to({net::write_client_message(guess)});
    EXPECT_FALSE(ana.end_reason());
    EXPECT_TRUE(ana.client->is_owner());
}

TEST_F(Rooms, SeatsGoToThoseWhoCameFirstAndTwoCanShareAMachine) {
    room.choices.seats = 3;
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    ben.client->set_profile({.name = "Ben", .people = 2});
    room.wait(1s);
    auto& cy = enter("Cy");
    ana.client->set_profile({.name = "Ana", .people = 2});
    room.wait(1s);
    EXPECT_EQ(seats_seen_by(cy), (std::vector{1, 2, 0}));

    ask(ana, net::StartNow{});
    room.wait(3s);
    const Direction aside = clockwise(ben.shown().snake_of(snake_id(2)).heading);
    room.steer(ben, aside, 1);
    room.wait(200ms);
    EXPECT_EQ(cy.confirmed().snake_of(snake_id(2)).heading, aside);
}

TEST_F(Rooms, TheNextOldestMemberOwnsARoomThatItsOwnerHasLeft) {
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    ana.client.reset();
    room.wait(10ms);
    EXPECT_TRUE(ben.client->is_owner());
    ben.client.reset();
    room.wait(10ms);
    EXPECT_EQ(room.server.room_count(), 0U);
}

TEST_F(Rooms, ASeatAndTheRoomAreKeptThroughAShortAbsenceAndLentInALongOne) {
    room.choices.seats = 2;
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    auto& cy = enter("Cy");
    for (auto* player : {&ben, &cy}) ask(*player, net::Ready{});
    ana.line.drop_chance = 1;
    room.wait(net::seat_keeping_limit);
    EXPECT_FALSE(ben.client->roster().in_match || ben.client->is_owner());
    room.wait(3s);
    EXPECT_TRUE(ben.client->roster().in_match && ben.client->is_owner());
    ana.line.drop_chance = 0;
    room.wait(2s);
    EXPECT_TRUE(ana.client->is_owner());
}

TEST_F(Rooms, AProgramThatStartsAgainKeepsItsNumberOfSeats) {
    auto& ana = enter("Ana");
    ana.client->set_profile({.name = "Ana", .people = 2});
    ask(ana, net::Ready{});
    room.start(ana);
    room.wait(10ms);
    EXPECT_EQ(ana.client->profile().people, 2);
    EXPECT_EQ(seats_seen_by(ana), std::vector{2});
}

TEST_F(Rooms, WhoeverMissesTheEndOfARoundGetsItEvenAfterTheNextHasBegun) {
    room.choices.match.wins_needed = 9;
    room.choices.step_limit = 10;
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    room.begin_match();
    room.wait(500ms);
    ana.line.drop_chance = 1;
    room.wait_until([&] { return ben.client->round()->state().number == 2; });
    ana.line.drop_chance = 0;
    room.wait(2s);
    EXPECT_EQ(ana.recordings, ben.recordings);
    EXPECT_EQ(ana.client->round()->state().number, 2);
}

TEST_F(Rooms, ANewcomerWhoConnectsAgainIsNotShownAnOldRound) {
    room.choices.step_limit = 10;
    room.choices.seats = 1;
    auto& ana = enter("Ana");
    room.begin_match();
    room.wait_until([&] { return !ana.recordings.empty(); });
    auto& ben = enter("Ben");
    ben.line.drop_chance = 1;
    room.wait(3s);
    ben.line.drop_chance = 0;
    room.wait(3s);
    EXPECT_TRUE(ben.client->is_connected());
    EXPECT_EQ(ben.client->round(), nullptr);
}

TEST_F(Rooms, AClientLeavesAHostThatSendsRoundAfterRound) {
    room.choices.seats = 1;
    auto& ana = enter("Ana");
    ana.line.tamper = [round = std::string()](std::string& message) mutable {
        if (message.starts_with("round")) round = message;
        if (!round.empty()) message = round;
    };
    ask(ana, net::Ready{});
    room.wait(1min);
    ASSERT_EQ(ana.end_reason(), CloseReason::nonsense);
    EXPECT_EQ(ana.client->ending()->details, "the rounds come too fast");
}

TEST(RoomChoices, TheUsualArenasHaveTheSameStartsAsOnOneMachine) {
    for (const MazeEntry& maze : built_in_mazes()) {
        for (int people = 2; people <= std::ssize(maze.file.maze->starts()); ++people) {
            const net::RoomChoices choices{.arena = net::RoomArena::of(maze)};
            EXPECT_EQ(choices.plan(people).setup.maze->rows(),
                      choices.match.plan_round(choices.game_for(people), maze).setup.maze->rows())
                << maze.id << ' ' << people;
        }
    }
}

TEST_F(Rooms, AMatchGoesOnUntilItIsWonAndCanBePlayedAgain) {
    room.choices.wrap = false;
    room.choices.match.wins_needed = 2;
    room.choices.match.rivals = {Strength::normal};
    auto& ana = enter("Ana");
    room.begin_match();
    ASSERT_TRUE(room.wait_until([&] { return !ana.client->roster().in_match; }));
    EXPECT_EQ(ana.client->round()->wins(), (std::vector{0, 2}));
    EXPECT_TRUE(ana.client->round()->decides_match());
    EXPECT_FALSE(ana.client->roster().members[0].ready);
    ask(ana, net::Ready{});
    EXPECT_EQ(ana.client->round()->wins(), (std::vector{0, 0}));
}

TEST_F(Rooms, ARaceHasOneSeedAndEndsWhenTheFirstFinishes) {
    room.choices.separate_boards = true;
    room.choices.goal = 5;
    auto& ana = enter("Ana");
    auto& ben = enter("Ben");
    ben.pilot = Strength::normal;
    room.begin_match();
    ASSERT_TRUE(room.wait_until([&] { return !ana.recordings.empty(); }));
    EXPECT_EQ(ana.confirmed().winner(), 1);
    const Recording hers = parse_recording(ana.recordings[1][0], "");
    const Recording his = parse_recording(ana.recordings[1][1], "");
    EXPECT_EQ(hers.header.setup.seed, his.header.setup.seed);
    EXPECT_EQ(his.header.players, std::vector<std::string>{"Ben"});
    EXPECT_TRUE(hers.stopped);
    EXPECT_EQ(play_through(his).status(), Status::won);
}

TEST_F(Rooms, ARoomForProgramsStartsWhenItsSeatsAreTaken) {
    room.choices.starts_when_full = true;
    room.choices.seats = 3;
    auto& ana = enter("Ana");
    enter("Ben");
    EXPECT_FALSE(ana.client->roster().in_match);
    enter("Cy");
    EXPECT_TRUE(ana.client->roster().in_match);
}

TEST_F(Rooms, ARoomForProgramsThatCannotBePlayedSaysSo) {
    room.choices.starts_when_full = true;
    room.choices.seats = 1;
    room.choices.size = Point{500, 500};
    EXPECT_EQ(enter("Ana").end_reason(), CloseReason::unplayable);
}

TEST_F(Rooms, AClientThatBreaksTheLimitsIsSentAwayAndDisturbsNobody) {
    auto& ana = enter("Ana");
    const std::string hello =
        net::write_client_message(net::Hello{.room = "other", .choices = room.choices});
    EXPECT_EQ(answer_to({"hello\t2\tanything"}), "closed\tversion\t1");
    EXPECT_EQ(answer_to({"ping\t1"}), "closed\tnonsense\t1");
    EXPECT_EQ(answer_to({hello, "turn\t1\t0\t1\tsideways"}), "closed\tnonsense\t1");
    EXPECT_EQ(answer_to({}, net::hello_time_limit), "closed\tidle\t1");

    std::vector<std::string> flood(std::size_t{3} * net::messages_per_second, "ping\t1");
    flood.front() = hello;
    EXPECT_EQ(answer_to(flood), "closed\ttoo-fast\t1");
    EXPECT_TRUE(ana.client->is_connected());
}

TEST_F(Rooms, MembersAndRoomsAreLimited) {
    for (std::size_t i = 0; i < net::max_members; ++i) room.add(std::to_string(i));
    for (std::size_t i = 1; i < net::max_rooms; ++i) room.add("Ana", {}, std::to_string(i));
    room.wait(10ms);
    EXPECT_EQ(room.server.room_count(), net::max_rooms);
    EXPECT_EQ(enter("Ben").end_reason(), CloseReason::room_full);
    EXPECT_EQ(enter("Ben", "new").end_reason(), CloseReason::server_full);
    EXPECT_FALSE(enter("Ben", "1").end_reason());
}

TEST_F(Rooms, ARoomEndsWhenItIsIdleOrItsMembersHaveLongGone) {
    auto& ana = enter("Ana");
    answer_to({net::write_client_message(net::Hello{.room = "other", .choices = room.choices})});
    EXPECT_EQ(room.server.room_count(), 2U);
    room.wait(net::absence_limit + 1s);
    EXPECT_EQ(room.server.room_count(), 1U);
    room.wait(net::idle_limit);
    EXPECT_EQ(ana.end_reason(), CloseReason::idle);
    EXPECT_EQ(room.server.room_count(), 0U);
}

TEST_F(Rooms, AMismatchSaysWhoMustUpdate) {
    const auto told = [](int version) {
        return net::Ending{CloseReason::version, version}.message().english();
    };
    EXPECT_THAT(told(net::protocol_version + 1), testing::HasSubstr("You must update"));
    EXPECT_THAT(told(net::protocol_version - 1), testing::HasSubstr("The host has an older"));
}

TEST_F(Rooms, AClientLeavesAHostThatTalksNonsense) {
    using Edit = std::pair<std::string, std::string>;
    for (const Edit& edit : {Edit("date = 2026", "date = ../.."), {"snakes = 2", "snakes = 1"}}) {
        SimulatedRoom other;
        other.choices.match.rivals = {Strength::easy};
        auto& ana = other.add("Ana");
        ana.line.tamper = [&](std::string& message) {
            if (const auto place = message.find(edit.first); place != std::string::npos)
                message.replace(place, edit.first.size(), edit.second);
        };
        other.wait(10ms);
        ana.client->ask(net::Ready{});
        other.wait(10ms);
        EXPECT_EQ(ana.end_reason(), CloseReason::nonsense) << edit.second;
    }
}

}  // namespace
}  // namespace serpiente
