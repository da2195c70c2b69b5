#pragma once

#include "app/friends/link/channel.h"
#include "database/formats/friends/invitation.h"

#include <optional>

namespace orbat::friends {

/// Calls all the addresses of an invitation at once, and takes the first that answers rightly.
class Caller : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Gives up an earlier call.
    void call(const Invitation& invitation);

Q_SIGNALS:
    /// The receiver adopts the channel.
    void reached(orbat::friends::Channel* channel);
    /// With the reason of the address that got furthest.
    void failed(orbat::friends::Channel::End end, const orbat::Problem& why);

private:
    void hangUp();

    QList<Channel*> m_trying;
    std::optional<std::pair<Channel::End, Problem>> m_furthest;
};

} // namespace orbat::friends
