#include "window/gamepads.hpp"

#include <gtest/gtest.h>

#include "app/screens/screens.hpp"
#include "play/new_game.hpp"
#include "support/temp_folder.hpp"

namespace serpiente {
namespace {

/// A game that is waiting to start, and one of SDL's virtual gamepads.
class Gamepad : public testing::Test {
protected:
    Gamepad() {
        // There is no window to have the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        app_.open(play_screen(app_.context(), {plan_game({}, built_in_mazes().front())}), now_);
        plug_in();
    }

    ~Gamepad() override { unplug(); }

    void plug_in() {
        device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        ASSERT_GE(device_, 0) << SDL_GetError();
        joystick_ = SDL_JoystickOpen(device_);
        poll();
        poll();  // SDL takes an axis's first value as its place of rest.
    }

    void unplug() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(device_);
        poll();
    }

    /// Does what the window's loop does, at the next time that the gamepads ask for.
    void poll() {
        now_ = std::max(now_, gamepads_.deadline().value_or(now_ + 1s));
        gamepads_.poll(now_);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) gamepads_.handle(event, now_);
        app_.advance(now_);
    }

    void poll_for(Duration length) {
        for (const TimePoint end = now_ + length; now_ < end;) poll();
    }

    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
    }

    void tap(SDL_GameControllerButton button) {
        for (const bool down : {true, false}) {
            set(button, down);
            poll();
        }
    }

    void push_stick(Sint16 x, Sint16 y) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, x);
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY, y);
        poll();
    }

    [[nodiscard]] const Game& game() const { return *app_.scene().game; }
    [[nodiscard]] Direction heading() const { return game().snake(first_snake).heading; }
    [[nodiscard]] bool paused() const { return app_.page().title == "Paused"; }
    void wait_a_step() { poll_for(game().rules().step_ms * 1ms); }

    TempFolder home_;
    App app_{{home_ / "config", home_ / "data"}, {}};
    TempFolder devices_;
    Gamepads gamepads_{app_, devices_.path()};
    TimePoint now_;
    int device_ = -1;
    SDL_Joystick* joystick_ = nullptr;
};

TEST_F(Gamepad, TheDirectionPadSteersAsSoonAsItIsPluggedIn) {
    tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_EQ(heading(), Direction::up);
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    wait_a_step();
    EXPECT_EQ(heading(), Direction::left);
}

TEST_F(Gamepad, TheStickSteers) {
    push_stick(0, 30'000);
    EXPECT_EQ(heading(), Direction::down);
    push_stick(-30'000, 0);
    wait_a_step();
    EXPECT_EQ(heading(), Direction::left);
}

TEST_F(Gamepad, AStickThatDriftsDoesNothing) {
    push_stick(6'000, -9'000);
    EXPECT_EQ(game().steps(), 0);
}

TEST_F(Gamepad, ASlantingPushIsOneTurn) {
    push_stick(18'000, -27'000);
    EXPECT_EQ(heading(), Direction::up);
    push_stick(23'000, -22'000);
    wait_a_step();
    EXPECT_EQ(heading(), Direction::up);
}

TEST_F(Gamepad, UnpluggingPausesAndPluggingInAgainWorks) {
    tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    unplug();
    EXPECT_TRUE(paused());

    plug_in();
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_FALSE(paused());
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    EXPECT_EQ(heading(), Direction::left);
}

TEST_F(Gamepad, AHeldDirectionRepeatsInAMenu) {
    tap(SDL_CONTROLLER_BUTTON_START);
    set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    poll_for(300ms);
    EXPECT_EQ(app_.page().selected, 1);
    poll_for(150ms);
    EXPECT_EQ(app_.page().selected, 2);
}

TEST_F(Gamepad, AStickThatTremblesAtTheThresholdIsOnePress) {
    tap(SDL_CONTROLLER_BUTTON_START);
    push_stick(0, 18'000);
    push_stick(0, 14'000);
    push_stick(0, 18'000);
    EXPECT_EQ(app_.page().selected, 1);
}

TEST_F(Gamepad, WhatWasPressedForAnotherWindowIsForgotten) {
    set(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    gamepads_.forget_presses();
    wait_a_step();
    EXPECT_EQ(game().steps(), 0);
}

/// No gamepad, and a folder that stands for the system's devices.
class NoGamepad : public testing::Test {
protected:
    NoGamepad() { gamepads_.poll(now_); }

    /// Sleeps as the window's loop does. Returns whether it was woken, and told to look at once.
    bool wakes_to_look() {
        SDL_Event event;
        while (!gamepads_.deadline() && SDL_WaitEventTimeout(&event, 30'000) != 0)
            gamepads_.handle(event, now_);
        return gamepads_.deadline() == now_;
    }

    /// Polls for as long as it is asked to, and returns how long that was.
    Duration search() {
        const TimePoint start = now_;
        while (const auto deadline = gamepads_.deadline()) {
            now_ = *deadline;
            gamepads_.poll(now_);
            if (now_ - start > 1min) break;
        }
        return now_ - start;
    }

    TempFolder home_;
    TempFolder devices_;
    App app_{{home_ / "config", home_ / "data"}, {}};
    Gamepads gamepads_{app_, devices_.path()};
    TimePoint now_;
};

#if defined(__linux__)

TEST_F(NoGamepad, NothingWakesTheGame) { EXPECT_EQ(gamepads_.deadline(), std::nullopt); }

TEST_F(NoGamepad, ANewDeviceIsLookedForAtOnceAndForAWhile) {
    devices_.write("hidraw0", "");
    ASSERT_TRUE(wakes_to_look());
    const Duration length = search();
    EXPECT_GT(length, 3s);
    EXPECT_LT(length, 5s);
}

TEST_F(NoGamepad, TheFirstInputDeviceIsNoticedAndSoIsTheRightToReadIt) {
    std::filesystem::create_directory(devices_ / "input");
    ASSERT_TRUE(wakes_to_look());
    search();
    devices_.write("input/event0", "");
    ASSERT_TRUE(wakes_to_look());
    search();
    std::filesystem::permissions(devices_ / "input/event0", std::filesystem::perms::owner_read);
    EXPECT_TRUE(wakes_to_look());
}

#endif

TEST_F(NoGamepad, WhereTheSystemCannotTellOfOneItIsLookedForEachSecond) {
    Gamepads unwatched(app_, devices_ / "absent");
    unwatched.poll(now_);
    EXPECT_EQ(unwatched.deadline(), now_ + 1s);
}

}  // namespace
}  // namespace serpiente
