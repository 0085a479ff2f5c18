#include "ipc/host_lookup.hpp"

#include <algorithm>
#include <mutex>
#include <thread>

#include "formats/text.hpp"

namespace serpiente {

FoundHost find_host(const WebAddress& address) {
    asio::io_context loop;
    error_code error;
    FoundHost found;
    for (const auto& entry : tcp::resolver(loop).resolve(address.host, address.port, error))
        found.endpoints.push_back(entry.endpoint());
    if (found.endpoints.empty())
        found.failure = "cannot find the host " + in_quotes(address.host) + ": " + error.message();
    // Most small servers listen only for IPv4, and Windows takes seconds to refuse the other.
    std::ranges::stable_partition(found.endpoints,
                                  [](const auto& one) { return one.address().is_v4(); });
    return found;
}

struct HostLookup::Asker {
    std::mutex mutex;
    asio::io_context* loop = nullptr;  // Null once the answer is not wanted.
};

HostLookup::HostLookup(asio::io_context& loop, const WebAddress& address,
                       std::function<void(const FoundHost&)> done)
    : asker_(std::make_shared<Asker>()) {
    asker_->loop = &loop;
    std::thread([asker = asker_, address, done = std::move(done)] {
        FoundHost found;
        try {
            found = find_host(address);
        } catch (const std::exception& error) {
            found.failure = error.what();
        }
        const std::scoped_lock lock(asker->mutex);
        if (asker->loop == nullptr) return;
        run_soon(*asker->loop, [asker, done, found] {
            if (asker->loop != nullptr) done(found);
        });
    }).detach();
}

HostLookup::~HostLookup() {
    const std::scoped_lock lock(asker_->mutex);
    asker_->loop = nullptr;
}

}  // namespace serpiente
