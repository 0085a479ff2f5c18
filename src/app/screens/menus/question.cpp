#include <utility>

#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/screens/screens.hpp"

namespace serpiente {
namespace {

class QuestionScreen : public DemoScreen {
public:
    QuestionScreen(Context& shared, std::string question, std::vector<MenuItem> answers,
                   std::optional<GameSummary> about, FormBody body)
        : DemoScreen(shared),
          question_(std::move(question)),
          answers_(std::move(answers)),
          about_(std::move(about)),
          body_(std::move(body)) {
        for (MenuItem& answer : answers_) {
            answer.activate = [this, action = answer.activate] {
                context.navigator.close();
                if (action) action(*this);
            };
        }
    }

    bool update() override { return about_ && preview_.show_last_position(context, *about_); }

    [[nodiscard]] Page page() const override {
        return {.title = question_,
                .body = body_,
                .items = answers_,
                .hints = context.keys.menu_hints()};
    }

    [[nodiscard]] Scene scene() const override {
        return about_ ? Scene{.game = preview_.game()} : DemoScreen::scene();
    }

private:
    std::string question_;
    std::vector<MenuItem> answers_;
    std::optional<GameSummary> about_;
    FormBody body_;
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> question_screen(Context& context, std::string question,
                                        std::vector<MenuItem> answers,
                                        std::optional<GameSummary> about, FormBody body) {
    return std::make_unique<QuestionScreen>(context, std::move(question), std::move(answers),
                                            std::move(about), std::move(body));
}

}  // namespace serpiente
