#include "app/screens/loading.hpp"

#include "app/text/translation.hpp"
#include "store/verifier.hpp"

namespace serpiente {
namespace {

class LoadingScreen : public Screen {
public:
    LoadingScreen(Context& shared, std::string text, std::function<bool()> is_ready,
                  std::function<void()> then, OnError on_error, Cancel cancel)
        : Screen(shared),
          text_(text.empty() ? tr("Waiting for the disk…") : std::move(text)),
          is_ready_(std::move(is_ready)),
          then_(std::move(then)),
          on_error_(on_error ? std::move(on_error)
                             : notice_on_error(shared, tr("That file cannot be opened."))),
          cancel_(cancel) {}

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("One moment"), .body = MessageBody{text_}};
        if (cancel_ == Cancel::offered)
            page.hints = {context.keys.hint({Action::back}, tr("Cancel"))};
        return page;
    }

    bool handle(Input) override { return cancel_ == Cancel::refused; }

    [[nodiscard]] Look look() const override { return look_; }

    bool update() override {
        bool ready = false;
        try {
            ready = is_ready_();
            if (!ready) return true;
            context.navigator.close();
            then_();
        } catch (const Error& error) {
            if (!ready) context.navigator.close();
            on_error_(error);
        }
        return false;
    }

private:
    std::string text_;
    std::function<bool()> is_ready_;
    std::function<void()> then_;
    OnError on_error_;
    Cancel cancel_;
    Look look_ = context.navigator.look();  // That of the screen under this one.
};

}  // namespace

OnError notice_on_error(Context& context, std::string notice) {
    return [&context, notice = std::move(notice)](const Error& error) {
        context.notices.show_error(notice, error.message());
    };
}

void open_loading_screen(Context& context, std::string text, std::function<bool()> is_ready,
                         std::function<void()> then, OnError on_error, Cancel cancel) {
    context.navigator.open(std::make_unique<LoadingScreen>(context, std::move(text),
                                                           std::move(is_ready), std::move(then),
                                                           std::move(on_error), cancel));
}

void load_verified(Context& context, std::function<LoadedRecording()> read,
                   const std::function<void(std::shared_ptr<VerifiedGame>)>& then,
                   OnError on_error) {
    const auto task = start_verifying(context.storage.reader, screen_max_wait, std::move(read));
    open_loading_screen(
        context, tr("Checking a long game…"), [task] { return task.poll().done; },
        [task, then] { then(task.poll().result); }, std::move(on_error));
}

}  // namespace serpiente
