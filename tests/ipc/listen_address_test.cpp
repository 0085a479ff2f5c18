#include "ipc/listen_address.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"

namespace serpiente {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;

TEST(ListenAddress, IsAHostAndAPort) {
    EXPECT_THAT(parse_listen_address("0.0.0.0:65535"), FieldsAre("0.0.0.0", 65535));
    EXPECT_THAT(parse_listen_address("[::1]:8080"), FieldsAre("::1", 8080));
    EXPECT_THAT(parse_listen_address("LocalHost:0"), FieldsAre("localhost", 0));
}

TEST(ListenAddress, AMistakeIsNamed) {
    const auto mistake = [](const char* text) {
        return error_from([&] { parse_listen_address(text); });
    };
    for (const char* text : {"", "8080", "localhost", "[::1]"})
        EXPECT_THAT(mistake(text), HasSubstr("has no port"));
    for (const char* text : {"localhost:", "localhost:65536", "localhost:-1", "localhost:http"})
        EXPECT_THAT(mistake(text), HasSubstr("from 0 to 65535"));
    for (const char* text : {"snake:80", "1.2.3:80", "[1.2.3.4]:80", "[]:80"})
        EXPECT_THAT(mistake(text), HasSubstr("nor an IP address"));
    EXPECT_THAT(mistake(":80"), HasSubstr("names no host"));
    EXPECT_THAT(mistake("::1:80"), HasSubstr("brackets"));
}

TEST(LocalAddress, IsPrivateAndRunning) {
    EXPECT_EQ(choose_local_address({}), std::nullopt);
    EXPECT_EQ(choose_local_address({{"lo", {127, 0, 0, 1}},
                                    {"eth0", {172, 15, 0, 1}},
                                    {"eth1", {172, 32, 0, 1}},
                                    {"eth2", {192, 169, 0, 1}},
                                    {.name = "eth3", .address = {10, 0, 0, 1}, .running = false}}),
              std::nullopt);
    EXPECT_EQ(choose_local_address({{"eth0", {172, 31, 0, 9}}, {"eth1", {10, 0, 0, 1}}}),
              "172.31.0.9");
}

TEST(LocalAddress, IsOfARealInterfaceIfThereIsOne) {
    std::vector<NetworkInterface> interfaces{
        {"docker0", {172, 17, 0, 1}},
        {"Hyper-V Virtual Ethernet Adapter", {172, 20, 0, 1}},
        {.name = "office", .address = {10, 8, 0, 2}, .tunnel = true}};
    EXPECT_EQ(choose_local_address(interfaces), "172.17.0.1");
    interfaces.push_back({"wlan0", {192, 168, 1, 20}});
    EXPECT_EQ(choose_local_address(interfaces), "192.168.1.20");
}

}  // namespace
}  // namespace serpiente
