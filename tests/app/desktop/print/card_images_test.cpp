#include "app/desktop/faces/card_delegate.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/faces/card_images.h"
#include "app/render/card_painter.h"
#include "tests/support/face_samples.h"
#include "tests/support/test.h"

#include <QListView>
#include <QStandardItemModel>
#include <QThread>

namespace orbat {

class CardImagesTest : public QObject {
    Q_OBJECT

    static QImage painted(CardImages& images, const Card& card, double ratio = 1) {
        QImage image(QSize(126, 176) * ratio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        images.paint(painter, {0, 0, 126, 176}, card);
        painter.end();
        image.setDevicePixelRatio(1);
        return image;
    }

private Q_SLOTS:
    void facesArriveFromAnotherThreadAtTheDevicesResolution() {
        std::atomic<int> readsOnUiThread = 0;
        const QByteArray art = test::twoTonePicture({80, 50});
        CardImages images([&](const std::string&) {
            readsOnUiThread += QThread::currentThread() == thread() ? 1 : 0;
            return art;
        });
        Card card = test::unitNamed("Rifles");
        card.art = "art";
        const QImage wanted = CardPainter({}, [&](const std::string&) { return art; }).faceImage(card, {252, 352});
        QVERIFY(painted(images, card, 2) != wanted);
        QTRY_VERIFY(images.idle());
        QCOMPARE(painted(images, card, 2), wanted);
        QVERIFY(images.idle());
        QCOMPARE(readsOnUiThread.load(), 0);
    }

    void aSavedAndAnUnsavedVersionShowSideBySide() {
        CardImages images({});
        const Card saved = test::unitNamed("Rifles");
        Card edited = saved;
        edited.armor = 5;
        CardPainter cards;
        QTRY_VERIFY(painted(images, saved) == cards.faceImage(saved, {126, 176}) &&
                    painted(images, edited) == cards.faceImage(edited, {126, 176}));
    }

    void aNewThemeRepaintsTheFaces() {
        CardImages images({});
        const Card card = test::unitNamed("Rifles");
        images.setCatalogue(test::CardSample({card}).catalogue);
        CardFace face(images);
        face.setCard(card);
        face.resize(126, 176);
        face.show();
        QTRY_VERIFY(images.memoryUsed() > 0 && images.idle());
        images.setCatalogue(test::CardSample({card}, "frames: {unit: {color: '#00ff00'}}").catalogue);
        QTRY_COMPARE(face.grab().toImage().pixelColor(1, 80), QColor(Qt::green));
        QVERIFY(face.accessibleDescription().contains("Infantry"));
    }

    void aGalleryStaysWithinTheMemoryBoundAndComesToRest() {
        const std::vector<Card> cards = test::numberedUnits(60);
        QStandardItemModel model(60, 1);
        for (int row = 0; row < 60; ++row)
            model.setData(model.index(row, 0), QVariant::fromValue(&cards[row]), CardDelegate::CardRole);
        CardImages images({});
        constexpr qsizetype bound = 1'000'000;
        images.setMemoryBound(bound);
        QListView view;
        view.setModel(&model);
        (new CardDelegate(images, &view))->setCardWidth(100);
        view.resize(400, 300);
        view.show();
        for (int row = 0; row < 60; row += 6) {
            view.scrollTo(model.index(row, 0));
            view.viewport()->grab();
            QTRY_VERIFY(images.idle());
            QVERIFY(images.memoryUsed() <= bound);
        }
        QVERIFY(images.memoryUsed() > bound * 3 / 4);
    }
};

ORBAT_TEST(CardImagesTest)

} // namespace orbat

#include "card_images_test.moc"
