#include "ipc/site.hpp"

namespace serpiente {
namespace {

std::string field(std::string_view name, std::string_view value) {
    return std::string(name).append(": ").append(value).append("\r\n");
}

std::string reply_header(std::string_view status, const std::string& fields) {
    return "HTTP/1.1 " + std::string(status) + "\r\n" + fields +
           field("Cache-Control", "no-cache") + field("X-Content-Type-Options", "nosniff") +
           field("Connection", "close") + "\r\n";
}

}  // namespace

SiteReply refusal(std::string_view status, std::string_view more_fields) {
    return {reply_header(status, field("Content-Length", "0").append(more_fields))};
}

Site::Site(SiteFiles files) : files_(std::move(files)) {
    for (const auto& [name, bytes] : files_)
        tags_[name] = '"' + std::to_string(std::hash<std::string>{}(bytes)) + '"';
}

SiteReply Site::reply(std::string_view method, std::string_view path,
                      std::string_view known_tags) const {
    if (method != "GET" && method != "HEAD")
        return refusal("405 Method Not Allowed", field("Allow", "GET, HEAD"));
    if (!path.starts_with('/')) return refusal("404 Not Found");
    const auto file = files_.find(std::string(path == "/" ? "index.html" : path.substr(1)));
    if (file == files_.end()) return refusal("404 Not Found");

    const auto& [name, bytes] = *file;
    const std::string& tag = tags_.at(name);
    std::string fields = field("ETag", tag);
    if (known_tags == "*" || known_tags.find(tag) != std::string_view::npos)
        return {reply_header("304 Not Modified", fields)};
    fields += field("Content-Type", media_type(name).value_or("application/octet-stream"));
    fields += field("Content-Length", std::to_string(bytes.size()));
    return {reply_header("200 OK", fields), method == "GET" ? bytes : std::string_view()};
}

}  // namespace serpiente
