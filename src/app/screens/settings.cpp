#include <algorithm>

#include "app/messages.hpp"
#include "app/screens/screens.hpp"
#include "app/showcase.hpp"
#include "app/text_entry.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

struct Description {
    std::string title;
    std::string note;
};

Description describe_theme(const std::string& theme, const Folders& folders) {
    if (theme == "garden") return {tr("Garden"), tr("Smooth and sunny.")};
    if (theme == "night") return {tr("Night"), tr("The garden after dark.")};
    if (theme == "pixel") return {tr("Pixel"), tr("Sprites that move a cell at a time.")};
    if (theme == "lcd") return {"LCD", tr("Like a phone of the 1990s.")};
    if (theme == "contrast") return {tr("Contrast"), tr("Bold shapes on black, for low vision.")};
    return {theme_title(theme, folders), tr("A theme of your own.")};
}

std::string language_title(const std::string& language) {
    if (language == "en") return "English";
    if (language == "es") return "Español";
    return tr("Automatic");
}

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Context& shared)
        : Screen(shared), themes_(list_themes(context.folders())) {}

    Page page() override {
        Page page{.title = tr("Settings")};
        page.items = {
            theme_item(),
            volume_item(),
            language_item(),
            name_item(),
            flag(tr("Reduced motion"), &Settings::reduced_motion,
                 tr("No shaking, flashes or particles.")),
            choice(tr("Steering"), now().turn_queue ? tr("Turn queue") : tr("Last key"),
                   now().turn_queue ? tr("Quick turns wait in line, so none is lost.")
                                    : tr("Only the last key before each step counts."),
                   [this](int) { set(&Settings::turn_queue, !now().turn_queue); }),
            flag(tr("Crash grace"), &Settings::crash_grace,
                 tr("Gives you half a step more to turn away from a crash.")),
            flag(tr("Full screen"), &Settings::fullscreen, tr("F11 does this from anywhere.")),
            flag(tr("Fixed window size"), &Settings::fixed_size,
                 tr("The window keeps the size that it has now.")),
            button(tr("Keys"), [this] { context.open(keys_screen(context)); }),
        };
        page.items.back().note = tr("Choose which keys steer, pause and mute.");
        std::erase_if(page.items, [this](const Item& item) { return !applies(item.label); });

        if (name_.open()) {
            page.hints = {context.hint({Action::confirm}, tr("Done")),
                          context.hint({Action::back}, tr("Cancel"))};
        } else {
            page.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                          context.hint({Action::left, Action::right}, tr("Change")),
                          context.hint({Action::confirm}, tr("Select")),
                          context.hint({Action::back}, tr("Back"))};
        }
        return page;
    }

    [[nodiscard]] Scene scene() const override { return showcase_.scene(context.now); }
    [[nodiscard]] std::optional<Time> deadline() const override { return showcase_.deadline(); }

    bool advance() override {
        showcase_.advance(context.now);
        return false;
    }

    [[nodiscard]] std::size_t text_limit() const override { return name_.limit(); }
    bool capture(Press press) override { return name_.capture(press); }
    bool handle(Input input) override { return name_.handle(input); }
    void type(std::string_view text) override { name_.type(text); }

private:
    [[nodiscard]] const Settings& now() const { return context.settings(); }

    /// Whether a setting would do anything on this front end.
    [[nodiscard]] bool applies(const std::string& label) const {
        const Host& host = context.host();
        if (label == tr("Fixed window size")) return !host.text_only && !host.show_files;
        return !host.text_only || (label != tr("Volume") && label != tr("Full screen") &&
                                   label != tr("Reduced motion"));
    }

    template <typename Field, typename Value>
    void set(Field Settings::* field, const Value& value) {
        context.change([&](Settings& settings) { settings.*field = value; });
    }

    Item flag(std::string label, bool Settings::* field, std::string note) {
        return toggle(std::move(label), now().*field, std::move(note),
                      [this, field](bool on) { set(field, on); });
    }

    Item theme_item() {
        auto [title, note] = describe_theme(now().theme, context.folders());
        return choice(tr("Theme"), title, note, [this](int delta) {
            set(&Settings::theme, cycle(themes_, now().theme, delta));
            if (!now().reduced_motion) showcase_.start(context.now);
        });
    }

    Item volume_item() {
        return choice(
            tr("Volume"), now().mute ? tr("Muted") : fmt::format("{} %", now().volume),
            tr("{} turns the sound off and on at any time.", context.label(now().keys.mute)),
            [this](int delta) {
                context.change([&](Settings& settings) {
                    settings.volume = std::clamp(settings.volume + 10 * delta, 0, 100);
                    settings.mute = false;
                });
            });
    }

    Item language_item() {
        return choice(tr("Language"), language_title(now().language),
                      tr("Automatic follows your system."), [this](int delta) {
                          const std::array<std::string, 3> languages{"auto", "en", "es"};
                          set(&Settings::language, cycle(languages, now().language, delta));
                      });
    }

    Item name_item() {
        Item item = name_.item(tr("Name"), context.player_name(), max_name_length,
                               [this](const std::string& name) { set(&Settings::name, name); });
        item.note = name_.open() ? tr("Type your name.") : tr("It goes beside your high scores.");
        return item;
    }

    std::vector<std::string> themes_;
    Showcase showcase_;
    TextEntry name_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

}  // namespace serpiente
