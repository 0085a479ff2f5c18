#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "ipc/web_server.hpp"

namespace serpiente {

/// Waits for something that another thread does. It gives up only so that a test cannot hang.
inline bool eventually(const std::function<bool()>& happened) {
    const TimePoint limit = TimePoint::clock::now() + 60s;
    while (!happened()) {
        if (TimePoint::clock::now() > limit) return false;
        std::this_thread::sleep_for(1ms);
    }
    return true;
}

/// Notes all that it hears. It echoes a message, unless that is one of a few orders.
class EchoService : public Service {
public:
    using Log = std::vector<std::string>;

    void on_open(Peer& peer, TimePoint) override {
        peers_.push_back(&peer);
        note("open");
    }

    void on_message(Peer& peer, std::string_view message, TimePoint now) override {
        if (message == "throw") throw std::runtime_error("as asked");
        if (message == "close") {
            peer.send("last");
            peer.close();
            peer.send("too late");
        } else if (message.starts_with("send ")) {
            peer.send(std::string(std::stoul(std::string(message.substr(5))), 'x'));
        } else if (message.ends_with("later")) {
            deadline_ = now + 1ms;
            will_throw_ = message == "throw later";
        } else {
            peer.send(message);
        }
        note(std::string(message));
    }

    void on_close(Peer& peer, TimePoint) override {
        std::erase(peers_, &peer);
        note("closed");
    }

    void on_stop() override {
        for (Peer* peer : peers_) peer->send("stopping");
        note("stop");
    }

    void advance(TimePoint now) override {
        if (will_throw_) throw std::runtime_error("as asked");
        for (Peer* peer : peers_) peer->send(now >= deadline_.value() ? "due" : "early");
        deadline_.reset();
    }

    [[nodiscard]] std::optional<TimePoint> deadline() const override { return deadline_; }

    /// These two are for the test's thread.
    [[nodiscard]] Log log() const {
        const std::scoped_lock lock(mutex_);
        return log_;
    }

    [[nodiscard]] bool hears(const std::string& entry) const {
        return eventually([&] { return std::ranges::count(log(), entry) > 0; });
    }

private:
    void note(const std::string& entry) {
        const std::scoped_lock lock(mutex_);
        log_.push_back(entry);
    }

    std::vector<Peer*> peers_;
    std::optional<TimePoint> deadline_;
    bool will_throw_ = false;
    mutable std::mutex mutex_;
    Log log_;
};

/// A server on a free port of loopback, and the thread that runs it.
struct RunningServer {
    ~RunningServer() { stop(); }

    void stop() {
        server.stop();
        if (thread.joinable()) thread.join();
    }

    [[nodiscard]] std::uint16_t port() const {
        return parse_listen_address(server.address().substr(std::size("http:/"))).port;
    }

    std::string wasm = std::string(8'000'000, '\1');
    EchoService service;
    WebServer server{
        {"127.0.0.1", 0}, {{"index.html", "<p>Hi"}, {"serpiente.wasm", wasm}}, service};
    std::thread thread{[this] { server.run(); }};
};

/// A plain TCP connection to loopback, for saying what a proper client would not.
class RawClient {
public:
    explicit RawClient(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        if (connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0)
            throw std::runtime_error("cannot connect");
    }
    RawClient(const RawClient&) = delete;
    RawClient& operator=(const RawClient&) = delete;
    ~RawClient() { close(socket_); }

    void write(std::string_view bytes) const {
        send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    }

    /// Reads until what has come holds `end` or, without that, until the server closes.
    [[nodiscard]] std::string read(std::string_view end = "") const {
        std::string all;
        std::array<char, 65'536> chunk{};
        while (end.empty() || all.find(end) == std::string::npos) {
            const ssize_t count = recv(socket_, chunk.data(), chunk.size(), 0);
            if (count <= 0) break;
            all.append(chunk.data(), static_cast<std::size_t>(count));
        }
        return all;
    }

    /// Asks to be a WebSocket, as a browser does, and returns the answer.
    [[nodiscard]] std::string upgrade() const {
        write(
            "GET /rooms?v=1 HTTP/1.1\r\nHost: here\r\nConnection: keep-alive, Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Extensions: permessage-deflate\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n");
        return read("\r\n\r\n");
    }

    /// Sends a short WebSocket frame. Its first byte says what kind it is, and its mask is zero.
    void write_frame(const std::string& payload, char kind = '\x81') const {
        write(std::string{kind, static_cast<char>(0x80U | payload.size()), 0, 0, 0, 0} + payload);
    }

private:
    int socket_;
};

}  // namespace serpiente
