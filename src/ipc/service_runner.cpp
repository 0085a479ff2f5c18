#include "ipc/service_runner.hpp"

#include "ipc/web_server.hpp"

namespace serpiente {

class ServiceRunner::ServedPeer final : public Channel {
public:
    ServedPeer(ServiceRunner& runner, ByteStream stream, Admissions::Ticket ticket)
        : Channel(std::move(stream), max_client_message_bytes),
          runner_(runner),
          ticket_(std::move(ticket)) {}

private:
    void on_open() override {
        if (runner_.stopping_) return abort("");
        runner_.peers_.insert(this);
        tell([this](Service& service, TimePoint now) { service.on_open(*this, now); });
    }

    void on_message(std::string_view message) override {
        tell([&](Service& service, TimePoint now) { service.on_message(*this, message, now); });
    }

    void on_end(const std::string& /*failure*/) override {
        if (runner_.peers_.erase(this) == 0) return;
        tell([this](Service& service, TimePoint now) { service.on_close(*this, now); });
        runner_.stop_loop_if_done();
    }

    void tell(const auto& call) {
        try {
            call(runner_.service_, TimePoint::clock::now());
        } catch (...) {
            close();
        }
        runner_.watch_deadline();
    }

    ServiceRunner& runner_;
    Admissions::Ticket ticket_;
};

ServiceRunner::ServiceRunner(asio::io_context& loop, Service& service)
    : loop_(loop), service_(service), alarm_(loop) {}

void ServiceRunner::watch_deadline() {
    if (stopping_) return;
    const std::optional<TimePoint> deadline = service_.deadline();
    if (deadline == deadline_) return;
    deadline_ = deadline;
    deadline ? alarm_.set(*deadline, [this] { advance(); }) : alarm_.cancel();
}

void ServiceRunner::advance() {
    deadline_.reset();
    try {
        service_.advance(TimePoint::clock::now());
    } catch (...) {
        failure_ = std::current_exception();
        stop();
    }
    watch_deadline();
}

void ServiceRunner::add_peer(ByteStream stream, Admissions::Ticket ticket,
                             const HttpRequest& request) {
    std::make_shared<ServedPeer>(*this, std::move(stream), std::move(ticket))->accept(request);
}

void ServiceRunner::stop() {
    if (stopping_) return;
    stopping_ = true;
    try {
        service_.on_stop();
    } catch (...) {
        if (!failure_) failure_ = std::current_exception();
    }
    for (Channel* peer : peers_) peer->close();
    alarm_.set(WebServer::stop_timeout, [this] {
        for (Channel* peer : peers_) peer->abort("");
    });
    stop_loop_if_done();
}

void ServiceRunner::stop_loop_if_done() {
    if (stopping_ && peers_.empty()) loop_.stop();
}

void ServiceRunner::rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
}

}  // namespace serpiente
