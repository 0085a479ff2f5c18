#include "app/context.hpp"

#include <algorithm>
#include <utility>

#include "app/messages.hpp"
#include "app/screen.hpp"
#include "core/error.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

std::string read_if_there(const Path& path) {
    return path_exists(path) ? read_file(path, max_toml_bytes) : "";
}

}  // namespace

Context::Context(Folders folders, Host host)
    : scores(folders, GameScan::Scope::all, game_reader, game_writer),
      unfinished(folders, GameScan::Scope::unfinished, game_reader, game_writer),
      folders_(std::move(folders)),
      host_(std::move(host)) {
    load_settings();
    saved_settings_ = std::make_shared<Settings>(settings_);
    game_writer.post([all = folders_] {
        for (const Path& folder :
             {all.config, all.data, all.unfinished(), all.mazes(), all.drafts()}) {
            remove_stale_temporaries(folder);
        }
    });
}

Context::~Context() {
    moves.clear();
    for (Worker* worker : writers()) {
        worker->retry_saves();
        worker->finish();
        for (const std::string& error : worker->take_errors()) host_.report(error);
    }
    if (has_failed_saves()) host_.report("some of your work could not be saved, and is lost");
}

bool Context::has_failed_saves() {
    return std::ranges::any_of(writers(), &Worker::has_failed_saves);
}

std::string Context::player_name() const {
    if (!settings_.name.empty()) return settings_.name;
    if (host_.login.empty()) return tr("Player");
    return printable(first_characters(host_.login, max_name_length));
}

void Context::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ == before) return;
    if (settings_.language != before.language) apply_language();
    // The file is read afresh, since an editor or another copy of the game may have changed it.
    const Path path = folders_.settings();
    settings_writer.post_save(path.string(), [path, saved = saved_settings_, wanted = settings_] {
        const std::string bytes = read_if_there(path);
        parse_settings(bytes, path.string());  // Throws, leaving the file alone, if it is damaged.
        write_file(path, update_settings(bytes, *saved, wanted));
        *saved = wanted;
    });
}

void Context::notify(const std::string& notice, const std::string& details) {
    if (!details.empty() && told_.insert(details).second) host_.report(details);
    if (told_.insert(notice).second) notices.push_back(notice);
}

void Context::say(const std::string& notice) {
    notices.push_front(notice);
    notice_is_urgent = true;
}

void Context::complain(const std::string& notice, const std::string& cause) {
    host_.report(cause);
    say(notice + '\n' + cause);
}

bool Context::attempt(const std::string& notice, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        complain(notice, error.what());
        return false;
    }
}

std::string Context::label(Key key) const {
    switch (key) {
        using enum Key;
            // clang-format off
        case up: case pad_up: return "↑";
        case right: case pad_right: return "→";
        case down: case pad_down: return "↓";
        case left: case pad_left: return "←";
        case enter: return tr("Enter");
        case escape: return "Esc";
        case space: return tr("Space");
        case backspace: return tr("Backspace");
        case page_up: return tr("PgUp");
        case page_down: return tr("PgDn");
        case pad_a: return "A";
        case pad_b: return "B";
        case pad_x: return "X";
        case pad_start: return "Start";
        case pad_left_shoulder: return "LB";
        case pad_right_shoulder: return "RB";
        default: break;
            // clang-format on
    }
    const std::string name = key_name(key);
    if (name.starts_with("Keypad")) return "Num " + name.substr(6);
    const std::string printed = host_.key_label(key);
    return printed.empty() ? name : printed;
}

Hint Context::hint(std::initializer_list<Action> actions, std::string text) const {
    Hint result{.label = std::move(text)};
    for (const Action action : actions) {
        const Key key = key_for(action, settings_.keys, gamepad_in_use);
        if (key != Key::none) result.keys.push_back({label(key), action});
    }
    return result;
}

Hint Context::steering_keys(int set, std::string text) const {
    using enum Action;
    Hint result{.label = std::move(text)};
    const auto& keys = settings_.keys.steering.at(static_cast<std::size_t>(set));
    for (const Action way : {up, left, down, right}) {
        result.keys.push_back({label(keys.at(ordinal(Input{way}.direction()))), way});
    }
    return result;
}

std::string Context::control_label(int control) const {
    if (control >= key_sets) return tr("Gamepad {}", control - key_sets + 1);
    std::string text;
    for (const KeyCap& key : steering_keys(control, "").keys) {
        text += text.empty() ? key.text : ' ' + key.text;
    }
    return text;
}

void Context::open(std::unique_ptr<Screen> screen) { moves.push_back(std::move(screen)); }

void Context::close() { moves.emplace_back(); }

void Context::load_settings() {
    const std::string path = folders_.settings().string();
    ParsedSettings parsed;
    std::string damage;
    try {
        parsed = parse_settings(read_if_there(path), path);
    } catch (const Error& error) {
        damage = error.what();
    }
    settings_ = parsed.settings;
    // The menu shows these with capitals, so people write them that way.
    if (std::ranges::count(built_in_themes, lower_case(settings_.theme)) != 0) {
        settings_.theme = lower_case(settings_.theme);
    }
    host_.override_settings(settings_);
    apply_language();

    if (!damage.empty())
        notify(tr("settings.toml cannot be read, so the usual settings apply."), damage);
    for (const auto& [key, line, advice] : parsed.slips) {
        notify(
            tr("Line {} of settings.toml, {}, is not valid and was ignored.", line, in_quotes(key)),
            located(path, line, in_quotes(key) + " is ignored: " + advice));
    }
}

void Context::apply_language() const {
    set_language(settings_.language == "auto" ? language_of(host_.locale) : settings_.language);
}

}  // namespace serpiente
