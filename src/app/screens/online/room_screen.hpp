#pragma once

#include "app/online/lineup.hpp"
#include "app/screens/menus/match_form.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/screens/online/online.hpp"
#include "app/ui/text_entry.hpp"

namespace serpiente {

/// The lobby of a room. It keeps the session going under any other screen, and opens each round.
class RoomScreen : public MatchForm {
public:
    RoomScreen(Context& shared, RoomRequest request, std::vector<MazeSummary> mazes);

    [[nodiscard]] bool runs_when_covered() const override { return true; }
    bool advance() override;
    [[nodiscard]] std::optional<TimePoint> deadline() const override { return client().deadline(); }
    void appear() override { session_.send_profile(client().profile().people); }
    bool update() override;

    [[nodiscard]] Page page() const override;
    [[nodiscard]] Scene scene() const override;

    [[nodiscard]] std::size_t text_limit() const override { return name_.limit(); }
    bool capture(Press press) override { return name_.capture(press); }
    bool handle(Input input) override;
    void type(std::string_view text) override { name_.type(text); }

private:
    [[nodiscard]] const net::RoomClient& client() const { return session_.client(); }
    [[nodiscard]] const net::RoomChoices& choices() const { return client().choices(); }
    [[nodiscard]] const net::Roster& roster() const { return client().roster(); }
    [[nodiscard]] const MatchOptions& options() const override { return choices().match; }

    // These are in room_page.cpp.
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::string problem() const;
    [[nodiscard]] std::string member_name(const net::MemberInfo& member) const;
    void add_start_items(std::vector<MenuItem>& items) const;
    void add_own_items(std::vector<MenuItem>& items) const;
    void add_member_items(std::vector<MenuItem>& items) const;
    [[nodiscard]] std::vector<MenuItem> match_items() const;

    void set_ready(bool ready);
    void start_now();
    void invite();
    void rename();
    void change_people(int delta);
    void set_locked(bool locked);
    void offer_to_remove(net::MemberId id, const std::string& name);
    void change_choices(const std::function<void(net::RoomChoices&)>& change);
    void change_options(const std::function<void(MatchOptions&)>& change) override;
    void change_mode(int delta);
    void change_goal(int delta);
    void change_arena(int delta) override;
    void choose_twists() override;

    RoomSession session_;
    Lineup lineup_;
    Preview preview_;
    TextEntry name_;
    int round_shown_ = 0;
};

}  // namespace serpiente
