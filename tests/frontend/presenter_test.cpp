#include "frontend/presenter.hpp"

#include <gmock/gmock.h>

#include <future>

#include "app/screens/screens.hpp"
#include "store/themes.hpp"
#include "support/temp_folder.hpp"

namespace serpiente {
namespace {

class ChangingTheme : public testing::Test {
protected:
    ChangingTheme() { app.open(help_screen(app.context()), now); }

    void choose(const std::string& theme) {
        app.context().preferences.change([&](Settings& settings) { settings.theme = theme; });
        presenter.advance(now);
    }

    void finish_reading() {
        app.context().storage.reader.finish();
        presenter.advance(now += 20ms);
    }

    [[nodiscard]] bool shows(const std::string& theme) const {
        return presenter.palette().background == load_theme(theme, {}).palette.background;
    }

    TempFolder home;
    App app{{home / "config", home / "data"}, {}};
    Presenter presenter{app};
    TimePoint now{1h};
};

TEST_F(ChangingTheme, OnASlowDiskTheOldThemeStaysUntilTheLatestIsRead) {
    std::promise<void> disk;
    app.context().storage.reader.post([ready = disk.get_future().share()] { ready.wait(); });
    choose("lcd");
    choose("night");
    EXPECT_TRUE(shows("garden"));
    EXPECT_EQ(presenter.deadline(), now + 20ms);

    disk.set_value();
    finish_reading();
    EXPECT_TRUE(shows("night"));
    EXPECT_NE(presenter.deadline(), now + 20ms);
}

TEST_F(ChangingTheme, OneThatCannotBeReadGivesANoticeAndTheDefault) {
    choose("night");
    finish_reading();
    choose("missing");
    finish_reading();
    EXPECT_TRUE(shows("garden"));
    EXPECT_THAT(app.page().notice, testing::HasSubstr("That theme cannot be used"));
}

TEST_F(ChangingTheme, AnOriginalHasTheBuiltInOneWhateverTheUsersAreCalled) {
    export_theme(app.context().storage.folders.themes() / "xsnake", "pixel");
    choose("xsnake");
    finish_reading();
    EXPECT_TRUE(shows("pixel"));

    app.open(choose_original_screen(app.context()), now);
    app.press({Key::down}, now);
    app.press({Key::right}, now);
    presenter.advance(now);
    finish_reading();
    EXPECT_TRUE(shows("xsnake"));
}

}  // namespace
}  // namespace serpiente
