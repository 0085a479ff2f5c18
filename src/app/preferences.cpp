#include "app/preferences.hpp"

#include <algorithm>

#include "app/text/translation.hpp"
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

Preferences::Preferences(const Platform& platform, Storage& storage, Notices& notices)
    : platform_(&platform), storage_(&storage) {
    const std::string path = storage.folders.settings().string();
    ParsedSettings parsed;
    std::string damage;
    try {
        parsed = parse_settings(read_if_there(path), path, language_codes());
    } catch (const Error& error) {
        damage = error.what();
    }
    settings_ = parsed.settings;
    // The menu shows these with capitals, so people write them that way.
    if (std::ranges::count(built_in_themes, lower_case(settings_.theme)) != 0 &&
        !has_user_theme(settings_.theme, storage.folders)) {
        settings_.theme = lower_case(settings_.theme);
    }
    platform.override_settings(settings_);
    saved_ = std::make_shared<Settings>(settings_);
    set_language(language());

    if (!damage.empty()) {
        notices.show_once(tr("settings.toml cannot be read, so the usual settings apply."), damage);
    }
    for (const auto& [key, line, advice] : parsed.errors) {
        notices.show_once(
            tr("Line {} of settings.toml, {}, is not valid and was ignored.", line, in_quotes(key)),
            located(path, line, in_quotes(key) + " is ignored: " + advice).english());
    }
}

std::string Preferences::player_name() const {
    if (!settings_.name.empty()) return settings_.name;
    if (platform_->login.empty()) return tr("Player");
    return printable(first_characters(platform_->login, max_name_length));
}

std::string Preferences::language() const {
    return language_of(settings_.language == "auto" ? platform_->locale : settings_.language);
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ == before) return;
    if (settings_.language != before.language) set_language(language());
    // The file is read afresh, since an editor or another copy of the game may have changed it.
    const Path path = storage_->folders.settings();
    storage_->settings_writer.post_save(path.string(), [path, saved = saved_, wanted = settings_] {
        const std::string bytes = read_if_there(path);
        parse_settings(bytes, path.string());  // Throws, leaving the file alone, if it is damaged.
        write_file(path, update_settings(bytes, *saved, wanted));
        *saved = wanted;
    });
}

}  // namespace serpiente
