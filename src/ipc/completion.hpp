#pragma once

#include <boost/system/error_code.hpp>
#include <concepts>
#include <cstddef>
#include <memory>
#include <utility>

namespace serpiente {

using boost::system::error_code;

/// What to call when an operation ends. Boost compiles an operation again for each type of handler,
/// so all are given this one. Unlike std::function, it can hold a handler that cannot be copied.
class Completion {
public:
    template <typename Handler>
        requires(!std::same_as<Handler, Completion>)
    explicit Completion(Handler handler) : held_(new Holder<Handler>(std::move(handler))) {}

    void operator()(error_code error, std::size_t bytes = 0) { held_->call(error, bytes); }

private:
    struct Held {
        virtual ~Held() = default;
        virtual void call(error_code error, std::size_t bytes) = 0;
    };

    template <typename Handler>
    struct Holder final : Held {
        explicit Holder(Handler&& given) : handler(std::move(given)) {}
        void call(error_code error, std::size_t bytes) override { handler(error, bytes); }

        Handler handler;
    };

    std::unique_ptr<Held> held_;
};

}  // namespace serpiente
