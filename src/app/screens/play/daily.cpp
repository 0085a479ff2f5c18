#include "app/modes/daily.hpp"

#include "app/screens/play/solo_screen.hpp"

namespace serpiente {
namespace {

/// The daily challenge, whose result can be copied as one line.
class DailyScreen : public SoloScreen {
public:
    using SoloScreen::SoloScreen;

private:
    void describe_result(Page& page, ResultCard& card) const override {
        SoloScreen::describe_result(page, card);
        if (round->assisted()) return;
        const std::string line = share_line(request.header, game());
        card.text += '\n' + line;
        page.items.insert(page.items.end() - 1,
                          button(*copied_ == line ? tr("Copied") : tr("Copy result"),
                                 method(&DailyScreen::copy, line)));
    }

    void copy(const std::string& line) {
        context.platform.copy_text(
            line, [&notices = context.notices, copied = copied_, line](bool succeeded) {
                *copied = succeeded ? line : "";
                if (!succeeded) notices.show_now(tr("Your result could not be copied."));
            });
    }

    // Shared with the clipboard's answer, which may come after this screen has closed.
    std::shared_ptr<std::string> copied_ = std::make_shared<std::string>();
};

}  // namespace

std::unique_ptr<Screen> daily_screen(Context& context, PlayRequest request) {
    return std::make_unique<DailyScreen>(context, std::move(request));
}

}  // namespace serpiente
