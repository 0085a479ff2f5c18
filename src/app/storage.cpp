#include "app/storage.hpp"

#include <algorithm>
#include <utility>

#include "app/text/translation.hpp"

namespace serpiente {
namespace {

constexpr Duration check_interval = 500ms;
constexpr Duration retry_interval = 2s;

}  // namespace

Storage::Storage(Folders player_folders, Platform::Report report)
    : folders(std::move(player_folders)), report_(std::move(report)) {
    game_writer.post([all = folders] {
        for (const Path& folder :
             {all.config, all.data, all.unfinished(), all.mazes(), all.drafts()}) {
            remove_stale_temporaries(folder);
        }
    });
}

Storage::~Storage() {
    for (Worker* writer : writers()) {
        writer->retry_saves();
        writer->finish();
        for (const std::string& error : writer->take_errors()) report_(error);
    }
    collect_awaited_saves();
    if (has_failed_saves()) report_("some of your work could not be saved, and is lost");
}

void Storage::collect_awaited_saves() {
    while (!awaited_saves.empty() && awaited_saves.front()()) awaited_saves.pop_front();
}

bool Storage::has_failed_saves() {
    return std::ranges::any_of(writers(), &Worker::has_failed_saves);
}

void Storage::check_saves(TimePoint now, Notices& notices) {
    // Nothing wakes the program for a retry, so a disk that stays full costs nothing at rest.
    if (now >= next_retry_) {
        next_retry_ = now + retry_interval;
        for (Worker* writer : writers()) writer->retry_saves();
    }
    collect_awaited_saves();
    const bool done = awaited_saves.empty() &&
                      std::ranges::all_of(writers(), [](Worker* one) { return one->finish(0ms); });
    next_check_ = done ? std::nullopt : std::optional(now + check_interval);
    for (const std::string& error : game_writer.take_errors()) {
        notices.show_once(tr("Games cannot be saved, but you can play on."), error);
    }
    for (const std::string& error : settings_writer.take_errors()) {
        notices.show_once(tr("Settings cannot be saved, so they last until you quit."), error);
    }
    for (const std::string& error : maze_worker.take_errors()) {
        notices.show_once(tr("Unsaved work cannot be kept, so save before you leave."), error);
    }
}

}  // namespace serpiente
