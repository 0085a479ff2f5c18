#pragma once

#include <map>
#include <string>
#include <string_view>

#include "ipc/site_files.hpp"

namespace serpiente {

/// An answer in HTTP, ready to send. Each ends its connection.
struct SiteReply {
    std::string header;
    std::string_view body;  ///< It lasts as long as the Site.
};

/// An answer with only a status, such as `404 Not Found`.
SiteReply refusal(std::string_view status, std::string_view more_fields = "");

/// Answers requests for a site's files.
class Site {
public:
    explicit Site(SiteFiles files);

    /// `known_tags` is the request's If-None-Match: the versions that the browser already has.
    [[nodiscard]] SiteReply reply(std::string_view method, std::string_view path,
                                  std::string_view known_tags) const;

private:
    SiteFiles files_;
    std::map<std::string, std::string> tags_;  // Each file's ETag, which changes with its bytes.
};

}  // namespace serpiente
