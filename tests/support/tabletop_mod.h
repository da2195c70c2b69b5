#pragma once

#include "database/formats/io/atomic_file.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QRegularExpression>

namespace orbat::test {

/// A generated sheet of Tabletop Simulator cards. Each slot has a colour of its own.
struct Sheet {
    QString url;
    int key = 1;
    int columns = 3;
    int rows = 2;

    [[nodiscard]] QColor colorOf(int slot) const { return QColor::fromHsv((key * 97 + slot * 47) % 360, 200, 200); }

    [[nodiscard]] QByteArray png(QSize size = {400, 371}) const {
        QImage image(size, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(static_cast<double>(size.width()) / columns, static_cast<double>(size.height()) / rows);
        for (int slot = 0; slot < columns * rows; ++slot)
            painter.fillRect(QRectF(QPoint(slot % columns, slot / columns), QSize(1, 1)), colorOf(slot));
        painter.end();
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    /// Puts it where the game keeps it below its data folder.
    void cacheIn(const QString& folder, const QByteArray& picture = {}) const {
        const QString name = QString(url).remove(QRegularExpression("[^A-Za-z0-9]"));
        if (!makeFolder(folder + "/Mods/Images") ||
            !writeFile(folder + "/Mods/Images/" + name + ".jpg", picture.isEmpty() ? png() : picture))
            qFatal("Cannot write a sheet.");
    }

    [[nodiscard]] QJsonObject customDeck() const {
        return {
            {QString::number(key),
             QJsonObject{{"FaceURL", url}, {"BackURL", url + "?back"}, {"NumWidth", columns}, {"NumHeight", rows}}}};
    }

    [[nodiscard]] QJsonObject card(int slot, const QString& nickname = {}) const {
        return {{"Name", "Card"}, {"Nickname", nickname}, {"CardID", key * 100 + slot}, {"CustomDeck", customDeck()}};
    }

    /// Of nameless cards that rely on the pile's sheet.
    [[nodiscard]] QJsonObject pile(const QString& nickname, const std::vector<int>& slotList) const {
        QJsonArray ids;
        QJsonArray cards;
        for (const int slot : slotList) {
            ids.append(key * 100 + slot);
            cards.append(QJsonObject{{"Name", "Card"}, {"Nickname", ""}, {"CardID", key * 100 + slot}});
        }
        return {{"Name", "Deck"},
                {"Nickname", nickname},
                {"DeckIDs", ids},
                {"CustomDeck", customDeck()},
                {"ContainedObjects", cards}};
    }
};

inline QByteArray tabletopSave(const QString& name, const QJsonArray& objects) {
    return R"({"SaveName": ")" + name.toUtf8() + R"(", "ObjectStates": )" + QJsonDocument(objects).toJson() + "}";
}

} // namespace orbat::test
