#include "support/simulated_network.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace serpiente {

/// One connection. It is the host's Peer, and a ClientEnd is the client's view of it.
class SimulatedNetwork::Link : public Peer {
public:
    Link(SimulatedNetwork& network, Line& line) : network_(&network), line_(&line) {
        carry(to_host_, [this] {
            is_open_on_host_ = true;
            network_->host_->on_open(*this, network_->now_);
            carry(to_client_, [this] { tell_client(Connection::State::open); });
        });
    }

    void send(std::string_view message) override {
        if (is_closing_ || !survives(message, 2)) return;
        std::string text(message);
        if (line_->tamper) line_->tamper(text);
        carry(to_client_, [this, text] {
            if (state == Connection::State::open) inbox.push_back(text);
            line_->wake();
        });
    }

    void close() override {
        if (std::exchange(is_closing_, true)) return;
        carry(to_client_, [this] { tell_client(Connection::State::closed); });
        network_->events_.emplace(network_->now_, [this] { tell_host_of_close(); });
    }

    void send_to_host(std::string_view message) {
        if (state != Connection::State::open || !survives(message, 6)) return;
        carry(to_host_, [this, text = std::string(message)] {
            if (is_open_on_host_ && !is_closing_)
                network_->host_->on_message(*this, text, network_->now_);
        });
    }

    void close_from_client() {
        state = Connection::State::closed;
        carry(to_host_, [this] { tell_host_of_close(); });
    }

    Connection::State state = Connection::State::opening;
    std::deque<std::string> inbox;

private:
    double chance() { return std::uniform_real_distribution()(network_->random_); }

    bool survives(std::string_view message, std::size_t frame_bytes) {
        line_->bytes += message.size() + frame_bytes;
        ++line_->messages;
        if (chance() < line_->drop_chance) close();
        return !is_closing_;
    }

    /// `last` is when the message before this one arrives.
    void carry(TimePoint& last, std::function<void()> arrive) {
        is_cut_ = is_cut_ || line_->is_dead;
        if (is_cut_) return;
        auto wait = line_->delay + line_->jitter * (2 * chance() - 1);
        if (chance() < line_->stall_chance) wait += line_->stall * chance();
        last = std::max(last, network_->now_ + std::chrono::duration_cast<Duration>(wait));
        network_->events_.emplace(last, std::move(arrive));
    }

    void tell_client(Connection::State news) {
        if (state != Connection::State::closed) state = news;
        line_->wake();
    }

    void tell_host_of_close() {
        is_closing_ = true;
        if (std::exchange(is_open_on_host_, false))
            network_->host_->on_close(*this, network_->now_);
    }

    SimulatedNetwork* network_;
    Line* line_;
    TimePoint to_host_;
    TimePoint to_client_;
    bool is_open_on_host_ = false;
    bool is_closing_ = false;
    bool is_cut_ = false;  // Once a message is lost, none can follow it.
};

class SimulatedNetwork::ClientEnd : public Connection {
public:
    explicit ClientEnd(Link& link) : link_(&link) {}
    ClientEnd(const ClientEnd&) = delete;
    ClientEnd& operator=(const ClientEnd&) = delete;
    ~ClientEnd() override { link_->close_from_client(); }

    [[nodiscard]] State state() const override {
        return link_->inbox.empty() ? link_->state : State::open;
    }
    void send(std::string_view message) override { link_->send_to_host(message); }
    std::optional<std::string> receive() override {
        if (link_->inbox.empty()) return std::nullopt;
        std::string message = std::move(link_->inbox.front());
        link_->inbox.pop_front();
        return message;
    }

private:
    Link* link_;
};

std::unique_ptr<Connection> SimulatedNetwork::connect(Line& line) {
    return std::make_unique<ClientEnd>(*links_.emplace_back(std::make_shared<Link>(*this, line)));
}

void SimulatedNetwork::advance(TimePoint time) {
    for (auto due = deadline(); due && *due <= time; due = deadline()) {
        now_ = std::max(now_, *due);
        if (due == host_->deadline()) {
            host_->advance(now_);
        } else {
            events_.extract(events_.begin()).mapped()();
        }
    }
    now_ = time;
}

std::optional<TimePoint> SimulatedNetwork::deadline() const {
    return events_.empty() ? host_->deadline() : sooner(host_->deadline(), events_.begin()->first);
}

}  // namespace serpiente
