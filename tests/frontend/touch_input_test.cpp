#include "frontend/touch_input.hpp"

#include "core/quarter_turn.hpp"
#include "play/new_game.hpp"
#include "store/themes.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;

PlayRequest wide_endless_game() {
    return {plan_game({.wrap = true, .speed = 4, .seed = 1}, find_maze("empty", {}))};
}

/// The game on a phone of 390 by 844 points, which is painted after each thing that a finger does.
class OnAPhone : public AppFixture {
protected:
    static constexpr float density = 2;

    OnAPhone() {
        restart({.login = "ana", .vibrate = [this](int length) { buzzes.push_back(length); }});
        player->app.context().keys.finger_in_use = true;
        player->app.refresh(player->now);
        presenter.emplace(player->app);
        touch.emplace(player->app, *presenter);
        hold_screen({390, 844});
    }

    void hold_screen(Point points) {
        picture = Image(2 * points.x, 2 * points.y);
        touch->set_screen({picture.width(), picture.height()}, density);
        paint();
    }

    void paint() {
        player->settle();
        touch->advance(player->now);
        presenter->advance(player->now);
        presenter->paint(picture.canvas(), false, player->now, density);
    }

    void wait(Duration time) {
        player->wait(time);
        paint();
    }

    void set(const std::function<void(Settings&)>& change) {
        player->app.context().preferences.change(change);
        player->app.refresh(player->now);
    }

    void play(PlayRequest request = wide_endless_game()) {
        player->start(std::move(request));
        paint();
    }

    /// Moves a finger in ten equal parts, and leaves it down.
    void drag(Vec from, Vec by, Duration time = {}, int id = 0) {
        touch->press(id, from, player->now);
        for (int i = 1; i <= 10; ++i) {
            player->wait(time / 10);
            touch->move(id, from + by * (real(i) / 10), player->now);
        }
        paint();
    }

    void lift(int id = 0) {
        touch->lift(id, player->now);
        paint();
    }

    void stroke(Vec from, Vec by = {}) {
        drag(from, by);
        lift();
    }

    [[nodiscard]] static Vec middle_of(Rect pixels) { return pixels.centre() * (1 / density); }

    [[nodiscard]] Vec place_of(Action action) const {
        const auto has_action = [&](const auto& spot) { return spot.target.action == action; };
        const auto found = std::ranges::find_if(layout().hotspots, has_action);
        if (found == layout().hotspots.end()) throw std::runtime_error("no such button");
        return middle_of(found->area);
    }

    /// Which way the head goes on the screen, over the next step.
    Direction way_on_screen() {
        wait(step);
        const Direction heading = player->game().snake(first_snake).heading;
        return presenter->board_is_turned() ? QuarterTurn::of(heading) : heading;
    }

    void open_mazes() {
        player->click("Custom game");
        player->click("Maze");
        player->wait_out_double_click();
        paint();
    }

    void open_the_editor() {
        player->click_under_more("Editor");
        player->wait_out_double_click();
        paint();
    }

    [[nodiscard]] const TileGrid& sketch() const {
        return player->page().as<EditorBody>()->sketch->tiles;
    }
    [[nodiscard]] const PageLayout& layout() const { return presenter->layout(); }
    [[nodiscard]] int scroll() const { return layout().memory.scroll; }

    std::vector<int> buzzes;
    std::optional<Presenter> presenter;
    std::optional<TouchInput> touch;
    Image picture;
};

TEST_F(OnAPhone, TheDefaultFieldIsTurnedAndHasCellsOf21PointsInEveryTheme) {
    for (const std::string_view theme : built_in_themes) {
        set([&](Settings& settings) { settings.theme = theme; });
        paint();
        play({plan_game({}, find_maze("empty", {}))});
        EXPECT_EQ(layout().grid.size.x, player->game().maze().height()) << theme;
        EXPECT_GE(real(layout().grid.cell) / density, 21) << theme;
        const Grid waiting = layout().grid;
        stroke({200, 700}, {-40, 0});
        EXPECT_EQ(layout().grid, waiting) << theme;
        player->press("P");
        paint();
        EXPECT_EQ(layout().grid, waiting) << theme;
    }
}

TEST_F(OnAPhone, SwipesAndArrowsSteerAsThePictureSuggestsEitherWayUp) {
    using enum Direction;
    play();
    ASSERT_TRUE(presenter->board_is_turned());
    stroke({200, 700}, {-40, 0});
    EXPECT_EQ(way_on_screen(), left);
    EXPECT_EQ(player->game().snake(first_snake).heading, up);
    player->press("Down");
    EXPECT_EQ(way_on_screen(), down);

    hold_screen({844, 390});
    ASSERT_FALSE(presenter->board_is_turned());
    stroke({400, 200}, {0, 40});
    EXPECT_EQ(way_on_screen(), down);
}

TEST_F(OnAPhone, ATapOnPauseMaySlideButASwipeFromItSteers) {
    play();
    stroke({200, 700}, {0, -40});
    stroke(place_of(Action::pause), {40, 0});
    EXPECT_EQ(way_on_screen(), Direction::right);
    for (const Vec slide : {Vec{13, 0}, Vec{0, 13}, Vec{-13, -13}}) {
        wait(App::double_click_time);
        stroke(place_of(Action::pause), slide);
        EXPECT_TRUE(player->page().is<PauseCard>());
        player->press("P Up");
        paint();
    }
}

TEST_F(OnAPhone, AFingerThatWasDownAtTheCrashChoosesNothingAsItLifts) {
    play(lane_match());
    player->play_out("Up");
    paint();
    const Vec again = middle_of(layout().hotspots.back().area);
    player->press("R Up");
    paint();
    touch->press(0, again, player->now);
    wait(2s);
    lift();
    EXPECT_TRUE(player->page().is<ResultCard>());
}

TEST_F(OnAPhone, TapsThatGoOnThroughACrashChooseNothingUntilTheyPause) {
    set([](Settings& settings) { settings.touch = TouchSteering::pad; });
    play(lane_match());
    const Vec arrow = middle_of(layout().pad) + Vec{50, 0};
    while (!player->page().is<ResultCard>()) {
        stroke(arrow);
        wait(200ms);
    }
    const auto is_again = [](const auto& spot) {
        return spot.target == Target{Target::Part::item};
    };
    const Vec again = middle_of(std::ranges::find_if(layout().hotspots, is_again)->area);
    for (int i = 0; i < 5; ++i) {
        stroke(again);
        wait(200ms);
    }
    EXPECT_TRUE(player->page().is<ResultCard>());
    wait(300ms);
    stroke(again);
    EXPECT_TRUE(player->page().is<PromptCard>());
    EXPECT_THROW(std::ignore = place_of(Action::restart), std::runtime_error);
}

TEST_F(OnAPhone, ANoticeIsClearOfTheThumbsAndATapOnlyDismissesIt) {
    player->click("Records");
    player->app.context().notices.show_now("One\nTwo\nThree\nFour\nFive");
    player->app.refresh(player->now);
    wait(App::double_click_time);
    const Rect notice = layout().notice;
    ASSERT_LT(notice.bottom(), picture.height() / 4);
    const Point under{notice.x + notice.w / 2, notice.bottom() / 2 + 40};
    ASSERT_NE(presenter->target_at(under).part, Target::Part::none);
    Page expected = player->page();
    expected.notice.clear();
    stroke(Vec::of(under) * (1 / density));
    EXPECT_TRUE(player->page() == expected);
}

TEST_F(OnAPhone, ThePadSteersAsItIsPressedAndAThumbMayRollOverIt) {
    set([](Settings& settings) { settings.touch = TouchSteering::pad; });
    for (const Point screen : {Point{390, 844}, Point{844, 390}, Point{1024, 768}}) {
        hold_screen(screen);
        play();
        ASSERT_GE(real(layout().pad.w) / density, 130) << screen.x;
        EXPECT_FALSE(layout().pad.touches(layout().board | layout().card));
        for (const auto& spot : layout().hotspots) EXPECT_FALSE(layout().pad.touches(spot.area));
        const Vec pad = middle_of(layout().pad);
        const Direction first = presenter->board_is_turned() ? Direction::left : Direction::up;
        touch->press(0, pad + Vec::of(first) * 45, player->now);
        EXPECT_EQ(way_on_screen(), first);
        touch->move(0, pad + Vec::of(clockwise(first)) * 45, player->now);
        EXPECT_EQ(way_on_screen(), clockwise(first));
        lift();
    }
    EXPECT_GE(real(layout().grid.cell) / density, 21);
}

TEST_F(OnAPhone, TwoQuickTapsOnOneHalfMakeAUTurn) {
    using enum Direction;
    set([](Settings& settings) { settings.touch = TouchSteering::halves; });
    play();
    stroke({200, 700}, {0, -40});
    EXPECT_EQ(way_on_screen(), up);
    stroke({60, 400});
    stroke({60, 400});
    EXPECT_EQ(way_on_screen(), left);
    EXPECT_EQ(way_on_screen(), down);
    stroke({330, 400});
    EXPECT_EQ(way_on_screen(), left);
}

TEST_F(OnAPhone, TheWordsForEachWayOfSteeringFitInEveryLanguage) {
    const Theme theme = load_theme("garden", {});
    const auto expect_a_fit = [&] {
        for (const Point screen : {Point{390, 844}, Point{360, 640}, Point{844, 390}}) {
            const Viewport viewport{{0, 0, 2 * screen.x, 2 * screen.y}, density};
            EXPECT_THAT(
                lay_out_page(player->page(), player->app.scene(), viewport, theme).clipped_texts,
                testing::IsEmpty())
                << screen.x;
        }
        player->app.context().navigator.close();
    };
    PlayRequest large{plan_game({.size = Point{90, 90}}, find_maze("empty", {}))};
    large.header.mode = Mode::practice;
    for (const std::string& language : language_codes()) {
        for (const auto way : {TouchSteering::swipes, TouchSteering::pad, TouchSteering::halves}) {
            set([&](Settings& settings) {
                settings.language = language;
                settings.touch = way;
            });
            player->app.open(settings_screen(player->app.context()), player->now);
            player->press("Down");
            expect_a_fit();
            player->app.open(help_screen(player->app.context()), player->now);
            expect_a_fit();
            player->start(large);
            expect_a_fit();
        }
    }
    set([](Settings& settings) { settings.language = "en"; });
}

TEST_F(OnAPhone, ItVibratesAtAMealAndACrashUnlessThatIsOff) {
    play(lane_match());
    player->app.set_board_turned(false);
    player->play_out("Right");
    EXPECT_THAT(buzzes, ElementsAre(12, 80));
    set([](Settings& settings) { settings.vibration = false; });
    player->press("R");
    player->play_out("Right");
    EXPECT_EQ(buzzes.size(), 2U);
}

TEST_F(OnAPhone, ALevelsCardIsTappedAwayAndThenTheBoardStandsStill) {
    hold_screen({390, 664});
    player->click("Campaign");
    player->press("Enter");
    wait(App::double_click_time);
    ASSERT_TRUE(layout().awaits_tap);
    EXPECT_FALSE(layout().card.touches(layout().board));
    const int small = layout().grid.cell;

    stroke({200, 300});
    ASSERT_TRUE(player->page().is<PromptCard>());
    EXPECT_FALSE(layout().card.touches(layout().board));
    const Grid whole = layout().grid;
    EXPECT_GT(whole.cell, small);
    stroke({200, 300}, {0, -40});
    EXPECT_FALSE(player->page().is<PromptCard>());
    EXPECT_EQ(layout().grid, whole);
}

TEST_F(OnAPhone, AListFollowsTheFingerAndStaysWhereItIsLeft) {
    open_mazes();
    const int selected = player->page().selected;
    drag({200, 700}, {0, -115}, 1s);
    EXPECT_EQ(scroll(), 200);  // The first 15 points might have been a tap.
    touch->move(0, {200, 592}, player->now);
    wait(300ms);
    EXPECT_EQ(scroll(), 186);

    const Image scrolled = picture;
    presenter->paint(picture.canvas(), true, player->now, density);
    EXPECT_TRUE(picture == scrolled);
    lift();
    EXPECT_FALSE(touch->gliding());
    player->app.refresh(player->now);
    wait(1s);
    EXPECT_EQ(scroll(), 186);
    EXPECT_EQ(player->page().selected, selected);

    player->press("Down");
    paint();
    EXPECT_EQ(scroll(), 0);
}

TEST_F(OnAPhone, AFlungListGlidesOnAndATouchStopsItWithoutChoosing) {
    open_mazes();
    drag({200, 700}, {0, -100}, 100ms);
    lift();
    std::vector<int> places{scroll()};
    for (int frame = 0; frame < 2; ++frame) {
        wait(100ms);
        places.push_back(scroll());
    }
    EXPECT_GT(places[1] - places[0], places[2] - places[1]);
    EXPECT_GT(places[2] - places[1], 100);

    const Page before = player->page();
    stroke({200, 600});
    wait(100ms);
    EXPECT_EQ(scroll(), places[2]);
    EXPECT_TRUE(player->page() == before);

    drag({200, 700}, {0, -400}, 20ms);
    lift();
    for (int frame = 0; frame < 2; ++frame) wait(1s);
    EXPECT_EQ(scroll(), layout().most_scroll);
    EXPECT_FALSE(touch->gliding());

    drag({200, 400}, {0, 100}, 50ms);
    lift();
    ASSERT_TRUE(touch->gliding());
    player->app.go_back(player->now);
    paint();
    EXPECT_FALSE(touch->gliding());
}

TEST_F(OnAPhone, TwoFingersZoomAndMoveTheSketchAndDrawNothing) {
    open_the_editor();
    const TileGrid blank = sketch();
    const Grid fitted = layout().grid;
    const Point cell{10, 8};
    const Vec spot = middle_of(fitted.rect(cell));
    drag(spot - Vec{10, 0}, {-10, 0}, 60ms);
    touch->press(1, spot + Vec{20, 0}, player->now);
    touch->move(0, spot - Vec{60, 0}, player->now);
    touch->move(1, spot + Vec{60, 0}, player->now);
    paint();
    EXPECT_EQ(layout().grid.cell, 3 * fitted.cell);
    EXPECT_LT((middle_of(layout().grid.rect(cell)) - spot).length(), 2);

    touch->move(0, spot + Vec{-60, 30}, player->now);
    touch->move(1, spot + Vec{60, 30}, player->now);
    lift(0);
    touch->move(1, spot, player->now);
    lift(1);
    EXPECT_LT((middle_of(layout().grid.rect(cell)) - spot - Vec{0, 30}).length(), 2);
    EXPECT_TRUE(sketch() == blank);

    stroke(middle_of(layout().grid.rect(cell + Point{1, 1})));
    EXPECT_TRUE(sketch().tile(cell + Point{1, 1}).is_wall());
    const TileGrid drawn = sketch();
    stroke({200, 20});  // The heading, under which the sketch goes on unseen.
    EXPECT_TRUE(sketch() == drawn);
}

TEST_F(OnAPhone, EachBackPausesOrLeavesOneScreen) {
    const auto go_back = [&] {
        const int before = player->app.depth();
        player->app.go_back(player->now);
        EXPECT_EQ(player->app.depth(), before - 1);
    };
    EXPECT_EQ(player->app.depth(), 0);
    open_the_editor();
    go_back();
    EXPECT_EQ(player->page().title, "More");
    player->click("Practice");
    player->press("Up");
    go_back();
    EXPECT_TRUE(player->page().is<PauseCard>());
    go_back();
    go_back();
    EXPECT_TRUE(player->page().is<TitleBody>());
}

}  // namespace
}  // namespace serpiente
