#include <utility>

#include "app/screens/sharing/sharing.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

/// Its next slice of work is always due, so the front end does as many as fit between two pictures.
class GifScreen : public Screen {
public:
    GifScreen(Context& shared, GifSlice work) : Screen(shared), work_(std::move(work)) {}

    [[nodiscard]] Page page() const override {
        // A screen reader says each new figure, so there are only ten.
        const int percent = 10 * static_cast<int>(10 * done_);
        return {.title = tr("One moment"),
                .body = MessageBody{tr("Making the GIF: {}", percent_text(percent))},
                .hints = {context.keys.hint({Action::back}, tr("Cancel"))}};
    }

    [[nodiscard]] std::optional<TimePoint> deadline() const override { return context.now; }

    bool advance() override {
        try {
            GifProgress progress = work_();
            done_ = progress.done;
            if (progress.bytes.empty()) return true;
            context.navigator.close();
            save_download(context, ".gif", std::move(progress.bytes));
        } catch (const Error& error) {
            context.navigator.close();
            context.notices.show_error(tr("The file could not be saved."), error.message());
        }
        return true;
    }

private:
    GifSlice work_;
    float done_ = 0;
};

}  // namespace

void make_gif(Context& context, const GifOrder& order) {
    load(context, context.storage.reader, std::bind_front(context.platform.prepare_gif, order),
         [&context](const GifSlice& work) {
             context.navigator.open(std::make_unique<GifScreen>(context, work));
         });
}

}  // namespace serpiente
