#pragma once

#include <string>

#include "app/ui/page.hpp"

namespace serpiente {

/// As long as a link to an IPv4 address on the usual port can be.
inline const std::string sample_link = "http://192.168.100.200:7373/#k7mq-x3vd-9fha";

/// A long form with a link, a caption and notes.
inline Page page_with_link(const std::string& link) {
    Page page{.title = "Host a game",
              .body = FormBody{.caption = "Waiting for players", .link = link}};
    for (int row = 1; row <= 14; ++row) {
        page.items.push_back({.label = "Row " + std::to_string(row),
                              .note = "A note that is long enough to need a second line under "
                                      "the code."});
    }
    return page;
}

}  // namespace serpiente
