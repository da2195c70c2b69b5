#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <vector>

namespace orbat {

/// Where a computer listens.
struct Address {
    QString host{}; // A name or a number. To listen on, empty means all of a computer's networks.
    std::uint16_t port = 0;

    /// "example.org:47400", "[fd00::1]:47400"
    [[nodiscard]] QString text() const;
    bool operator==(const Address&) const = default;
};

/// The host may be left out, and the port be 0, only in an address to listen on.
enum class AddressUse : std::uint8_t { Listening, Calling };
Result<Address> readAddress(const QString& text, AddressUse use);

/// All that a guest needs: where to find the host, and the secret that lets them in.
struct Invitation {
    static constexpr qsizetype secretBytes = 16;
    static constexpr std::size_t mostAddresses = 8;

    std::vector<Address> addresses{};
    QByteArray secret{};

    /// "orbat://192.168.1.20:47400,10.8.0.2:47400/" and the secret in hex.
    [[nodiscard]] QString code() const;
    bool operator==(const Invitation&) const = default;
};

/// Finds an invitation in pasted text, which may have words around it and line breaks in it.
Result<Invitation> readInvitation(const QString& text);

} // namespace orbat
