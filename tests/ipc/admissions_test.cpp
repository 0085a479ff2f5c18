#include "ipc/admissions.hpp"

#include <gtest/gtest.h>

#include "ipc/web_server.hpp"

namespace serpiente {
namespace {

std::vector<Admissions::Ticket> take_all(Admissions& admissions, bool is_loopback) {
    std::vector<Admissions::Ticket> tickets;
    while (auto ticket = admissions.admit("one", is_loopback)) tickets.push_back(ticket);
    return tickets;
}

TEST(Admissions, OneAddressCannotTakeEveryPlace) {
    Admissions admissions;
    auto tickets = take_all(admissions, false);
    EXPECT_EQ(tickets.size(), WebServer::max_connections_per_address);
    EXPECT_TRUE(admissions.admit("another", false));
    tickets.pop_back();
    EXPECT_EQ(take_all(admissions, false).size(), 1U);
}

TEST(Admissions, LoopbackIsHeldOnlyToTheTotal) {
    Admissions admissions;
    auto tickets = take_all(admissions, true);
    EXPECT_EQ(tickets.size(), WebServer::max_connections);
    EXPECT_FALSE(admissions.admit("another", false));
    tickets.pop_back();
    EXPECT_TRUE(admissions.admit("another", false));
}

}  // namespace
}  // namespace serpiente
