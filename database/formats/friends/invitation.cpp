#include "database/formats/friends/invitation.h"

#include "core/support/try.h"

#include <QRegularExpression>
#include <QStringList>

namespace orbat {

QString Address::text() const {
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

Result<Address> readAddress(const QString& text, AddressUse use) {
    const QRegularExpressionMatch parts =
        QRegularExpression(R"(^(?:\[([0-9A-Fa-f:.]{2,45})\]|([\w.-]{0,253})):(\d{1,5})$)").match(text.trimmed());
    bool isPort = false;
    const Address address{parts.captured(1) + parts.captured(2), parts.captured(3).toUShort(&isPort)};
    if (!isPort || (use == AddressUse::Calling && (address.host.isEmpty() || address.port == 0)))
        return fail(msg("Friends", "“%1” is not an address with a port.").arg(text.left(80).toStdString()),
                    msg("Friends", "Write it like 192.168.1.20:47400."));
    return address;
}

QString Invitation::code() const {
    QStringList places;
    for (const Address& address : addresses)
        places << address.text();
    return "orbat://" + places.join(u',') + u'/' + secret.toHex();
}

Result<Invitation> readInvitation(const QString& text) {
    constexpr qsizetype longestPaste = 10'000;
    const QString code = text.left(longestPaste).remove(QRegularExpression(R"([\s\p{Z}\p{Cf}])"));
    const QRegularExpressionMatch parts =
        QRegularExpression("orbat://([^/]+)/([0-9a-f]{32})", QRegularExpression::CaseInsensitiveOption).match(code);
    const QStringList places = parts.captured(1).split(u',');
    if (!parts.hasMatch() || std::cmp_greater(places.size(), Invitation::mostAddresses))
        return fail(msg("Friends", "This is not an invitation, or not all of one."),
                    msg("Friends", "Paste the whole line that begins with “orbat://”."));
    Invitation invitation{.secret = QByteArray::fromHex(parts.captured(2).toLatin1())};
    for (const QString& place : places) {
        ORBAT_TRY(invitation.addresses.emplace_back(), readAddress(place, AddressUse::Calling));
    }
    return invitation;
}

} // namespace orbat
