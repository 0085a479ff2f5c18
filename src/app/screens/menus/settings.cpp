#include <algorithm>
#include <map>

#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/touch_phrases.hpp"
#include "app/text/translation.hpp"
#include "app/ui/text_entry.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

struct ThemeList {
    std::vector<std::string> names{built_in_themes.begin(), built_in_themes.end()};
    std::map<std::string, std::string> titles;  ///< Of the user's own, by name.
};

/// `current` may be a path, and so not among the names.
ThemeList read_themes(const Folders& folders, const std::string& current) {
    ThemeList themes{list_themes(folders)};
    const auto add_title = [&](const std::string& name) {
        if (has_user_theme(name, folders)) themes.titles[name] = theme_title(name, folders);
    };
    std::ranges::for_each(themes.names, add_title);
    add_title(current);
    return themes;
}

struct Description {
    std::string title;
    std::string note;
};

Description describe_theme(const std::string& theme, const ThemeList& themes) {
    if (theme == "garden") return {tr("Garden"), tr("Smooth and sunny.")};
    if (theme == "night") return {tr("Night"), tr("The garden after dark.")};
    if (theme == "pixel") return {tr("Pixel"), tr("Sprites that move a cell at a time.")};
    if (theme == "lcd") return {"LCD", tr("Like a phone of the 1990s.")};
    if (theme == "contrast") return {tr("Contrast"), tr("Bold shapes on black, for low vision.")};
    const bool is_users = themes.titles.contains(theme);
    if (theme == "xsnake" && !is_users) return {"XSnake", tr("Blocks on black, as in 1999.")};
    return {is_users ? themes.titles.at(theme) : printable(theme), tr("A theme of your own.")};
}

std::string language_title(const std::string& language) {
    return language == "auto" ? tr("Automatic") : language_name(language);
}

class SettingsScreen : public DemoScreen {
public:
    explicit SettingsScreen(Context& shared)
        : DemoScreen(shared),
          reading_(start_task(
              context.storage.reader, screen_max_wait,
              std::bind_front(read_themes, context.storage.folders, settings().theme))) {}

    bool update() override {
        const auto [themes, done] = reading_.poll();
        if (themes) themes_ = themes;
        return !done;
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Settings"), .hints = context.keys.form_hints()};
        const Platform& platform = context.platform;
        const bool keyboard = context.keys.keyboard_in_use();
        const auto add = [&](MenuItem item) { page.items.push_back(std::move(item)); };
        const auto [title, note] = describe_theme(settings().theme, *themes_);
        add(choice(tr("Theme"), title, note, method(&SettingsScreen::change_theme)));
        if (context.keys.finger_in_use) add(touch_item());
        if (context.keys.finger_in_use && platform.vibrate) {
            add(flag(tr("Vibration"), &Settings::vibration,
                     tr("When you eat, and when you crash.")));
        }
        if (platform.plays_sound) {
            add(volume_item(tr("Sounds"), &Settings::volume));
            add(volume_item(tr("Music"), &Settings::music_volume));
        }
        add(language_item());
        add(name_item());
        if (platform.animates) {
            add(flag(tr("Reduced motion"), &Settings::reduced_motion,
                     tr("No shaking, flashes or particles.")));
        }
        add(choice(tr("Steering"), settings().turn_queue ? tr("Turn queue") : tr("Last turn"),
                   settings().turn_queue ? tr("Quick turns wait in line, so none is lost.")
                                         : tr("Only the last turn before each step counts."),
                   [this](int) { set(&Settings::turn_queue, !settings().turn_queue); }));
        add(flag(tr("Crash grace"), &Settings::crash_grace,
                 tr("Gives you half a step more to turn away from a crash.")));
        if (platform.can_fill_screen) {
            add(flag(tr("Full screen"), &Settings::fullscreen,
                     keyboard ? tr("F11 or Alt+Enter does this from anywhere.") : ""));
        }
        if (platform.owns_window) {
            add(flag(tr("Fixed window size"), &Settings::fixed_size,
                     tr("The window keeps the size that it has now.")));
        }
        if (keyboard) {
            add(button(tr("Keys"), tr("Choose what each key does."),
                       [this] { context.navigator.open(keys_screen(context)); }));
        }
        if (name_.open()) page.hints = context.keys.typing_hints();
        return page;
    }

    [[nodiscard]] std::size_t text_limit() const override { return name_.limit(); }
    bool capture(Press press) override { return name_.capture(press); }
    bool handle(Input input) override { return name_.handle(input); }
    void type(std::string_view text) override { name_.type(text); }

private:
    [[nodiscard]] const Settings& settings() const { return context.settings(); }

    template <typename Field>
    void set(Field Settings::* field, const Field& value) const {
        context.preferences.change([&](Settings& changed) { changed.*field = value; });
    }

    [[nodiscard]] MenuItem flag(std::string label, bool Settings::* field, std::string note) const {
        return toggle(std::move(label), settings().*field, std::move(note),
                      [this, field](bool on) { set(field, on); });
    }

    [[nodiscard]] MenuItem volume_item(std::string label, int Settings::* field) const {
        const std::string mute_key = context.keys.label(settings().keys.mute);
        const std::string note = context.keys.keyboard_in_use()
                                     ? tr("{} turns the sound off and on at any time.", mute_key)
                                     : "";
        return choice(std::move(label),
                      settings().mute ? tr("Muted") : percent_text(settings().*field), note,
                      [this, field](int delta) {
                          context.preferences.change([&](Settings& changed) {
                              changed.*field = std::clamp(changed.*field + 10 * delta, 0, 100);
                              changed.mute = false;
                          });
                      });
    }

    [[nodiscard]] MenuItem touch_item() const {
        const TouchPhrases words = describe_touch(settings().touch);
        return choice(tr("Touch"), words.title, words.explanation, [this](int delta) {
            using enum TouchSteering;
            set(&Settings::touch, cycle(std::array{swipes, pad, halves}, settings().touch, delta));
        });
    }

    [[nodiscard]] MenuItem language_item() const {
        return choice(tr("Language"), language_title(settings().language),
                      tr("Automatic follows your system."), [this](int delta) {
                          std::vector<std::string> languages = language_codes();
                          languages.insert(languages.begin(), "auto");
                          set(&Settings::language, cycle(languages, settings().language, delta));
                      });
    }

    [[nodiscard]] MenuItem name_item() const {
        MenuItem item = name_.item(tr("Name"), context.preferences.player_name(),
                                   method(&SettingsScreen::edit_name));
        item.note = name_.open() ? tr("Type your name.") : tr("It goes beside your high scores.");
        return item;
    }

    void change_theme(int delta) {
        set(&Settings::theme, cycle(themes_->names, settings().theme, delta));
        play_demo();
    }

    void edit_name() {
        name_.start(context.preferences.player_name(), max_name_length,
                    [this](const std::string& name) { set(&Settings::name, name); });
    }

    Task<ThemeList> reading_;
    std::shared_ptr<const ThemeList> themes_ = std::make_shared<ThemeList>();
    TextEntry name_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

}  // namespace serpiente
