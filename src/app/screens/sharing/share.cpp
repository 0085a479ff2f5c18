#include <utility>

#include "app/screens/sharing/sharing.hpp"
#include "formats/link.hpp"
#include "store/downloads.hpp"

namespace serpiente {
namespace {

std::string site_of(const Context& context) {
    return context.platform.site.empty() ? context.settings().site : context.platform.site;
}

void make_and_send(Context& context, Worker& worker, std::function<std::string()> make_link,
                   std::string words) {
    load(
        context, worker, std::move(make_link),
        [&context, words = std::move(words)](const std::string& link) {
            send_link(context, words, link);
        },
        notice_on_error(context, tr("It cannot be shared.")));
}

}  // namespace

void send_link(Context& context, const std::string& words, const std::string& link) {
    const auto tell = [&context](bool copied) {
        context.notices.show_now(copied ? tr("The link is copied. Paste it to a friend.")
                                        : tr("The link could not be copied."));
    };
    context.platform.share(words, link, [&context, words, link, tell](bool shown) {
        if (!shown) context.platform.copy_text(words.empty() ? link : words + '\n' + link, tell);
    });
}

void share_game(Context& context, std::function<LoadedRecording()> read, std::string words) {
    make_and_send(
        context, context.storage.reader,
        [read = std::move(read), site = site_of(context)] {
            return game_link(read().recording, site);
        },
        std::move(words));
}

void share_maze(Context& context, std::function<MazeText()> read) {
    make_and_send(
        context, context.storage.maze_worker,
        [read = std::move(read), site = site_of(context)] { return maze_link(read(), site); }, "");
}

void save_download(Context& context, std::string_view extension, std::string bytes) {
    const std::string name = download_name(context.platform.utc_now(), extension);
    if (context.platform.download) {
        context.platform.download(name, bytes);
        return context.notices.show_now(tr("{} is in your downloads.", name));
    }
    const auto write = [name, bytes = std::move(bytes), folders = context.storage.folders] {
        return write_download(folders, name, bytes);
    };
    change_file(
        context, context.storage.reader, write,
        [&context](const Path& path) {
            context.notices.show_now(tr("Saved as {}.", printable(path.string())));
        },
        notice_on_error(context, tr("The file could not be saved.")));
}

}  // namespace serpiente
