#include <utility>

#include "app/messages.hpp"
#include "app/screens/last_position.hpp"
#include "app/screens/screens.hpp"
#include "app/showcase.hpp"

namespace serpiente {
namespace {

class QuestionScreen : public Screen {
public:
    QuestionScreen(Context& shared, std::string question, std::vector<Item> answers,
                   std::optional<Summary> about)
        : Screen(shared),
          page_{.title = std::move(question), .items = std::move(answers)},
          about_(std::move(about)) {
        for (Item& answer : page_.items) {
            answer.activate = [this, action = answer.activate] {
                context.close();
                if (action) action();
            };
        }
    }

    Page page() override {
        page_.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                       context.hint({Action::confirm}, tr("Select")),
                       context.hint({Action::back}, tr("Back"))};
        return page_;
    }

    [[nodiscard]] Scene scene() const override {
        return about_ ? position_.scene() : showcase_.scene(context.now);
    }
    bool poll() override { return about_ && position_.poll(context, *about_); }

private:
    Page page_;
    std::optional<Summary> about_;
    LastPosition position_;
    Showcase showcase_;
};

}  // namespace

std::unique_ptr<Screen> question_screen(Context& context, std::string question,
                                        std::vector<Item> answers, std::optional<Summary> about) {
    return std::make_unique<QuestionScreen>(context, std::move(question), std::move(answers),
                                            std::move(about));
}

}  // namespace serpiente
