#include "app/desktop/decks/collection/card_gallery.h"
#include "app/desktop/decks/collection/collection_columns.h"
#include "app/desktop/decks/document/card_drag.h"
#include "app/desktop/search/search_hint.h"
#include "core/cards/traits.h"
#include "core/cards/wording/names.h"
#include "tests/support/builder_driver.h"
#include "tests/support/test.h"

#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QTextBrowser>

using namespace orbat;

class CollectionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::BuilderDriver> m_builder;

    static void dropOn(QWidget* target, QPoint point, QMimeData* dragged) {
        const std::unique_ptr<QMimeData> data(dragged);
        QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(target, &enter);
        QDropEvent drop(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(target, &drop);
    }

private Q_SLOTS:
    void initTestCase() { m_builder = std::make_unique<test::BuilderDriver>(); }
    void init() { m_builder->click("newDeckButton"); }

    void keysEditTheCurrentCard() {
        m_builder->add("armament factory");
        m_builder->press(Qt::Key_4);
        m_builder->press(Qt::Key_Minus);
        QCOMPARE(m_builder->rows(), (QStringList{"Economy: 3", "3 × Armament Factory", "Maybe: 0"}));
        m_builder->press(Qt::Key_M);
        QCOMPARE(m_builder->rows(), (QStringList{"Maybe: 3", "3 × Armament Factory"}));
        m_builder->press(Qt::Key_L, Qt::ControlModifier);
        m_builder->press(Qt::Key_End);
        m_builder->press(Qt::Key_Delete);
        QCOMPARE(m_builder->rows(), QStringList{"Maybe: 0"});
    }

    void quickDigitsMakeOneNumberAndOneUndoStep() {
        m_builder->add("armament factory", 3);
        m_builder->press(Qt::Key_L, Qt::ControlModifier);
        m_builder->press(Qt::Key_1);
        m_builder->press(Qt::Key_2);
        QCOMPARE(m_builder->document().legality().cards, 12);
        m_builder->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_builder->document().legality().cards, 3);
        m_builder->press(Qt::Key_3);
        m_builder->press(Qt::Key_0);
        QCOMPARE(m_builder->document().legality().cards, 30);
        m_builder->press(Qt::Key_Plus);
        m_builder->press(Qt::Key_4);
        QCOMPARE(m_builder->document().legality().cards, 4);
    }

    void typingAfterEnterIsTheNextSearch() {
        m_builder->search("tiger");
        m_builder->press(Qt::Key_Return);
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_4})
            m_builder->press(key);
        QCOMPARE(m_builder->searchBox()->text(), "m4");
        m_builder->press(Qt::Key_Down);
        m_builder->press(Qt::Key_Z);
        QCOMPARE(m_builder->searchBox()->text(), "z");
        QCOMPARE(m_builder->rows(), QStringList{"Maybe: 0"});
    }

    void theButtonsLeaveTheCountInSight() {
        m_builder->add("armament factory", 2);
        auto* gallery = static_cast<CardGallery*>(m_builder->gallery());
        const int usual = gallery->leastCardWidth();
        for (const int width : {80, 260, usual}) {
            gallery->setLeastCardWidth(width);
            const QModelIndex card = gallery->model()->index(0, 0);
            // The count is the only thing on the card in this colour.
            const auto countShowsIn = [&](const QRect& area) {
                const QImage image = gallery->viewport()->grab(area).toImage();
                int pixels = 0;
                for (int y = 0; y < image.height(); ++y) {
                    for (int x = 0; x < image.width(); ++x)
                        pixels += image.pixelColor(x, y) == QColor(24, 27, 30) ? 1 : 0;
                }
                return pixels > 5;
            };
            QTRY_VERIFY(countShowsIn(gallery->visualRect(card)));
            QVERIFY(!countShowsIn(gallery->buttonsOf(card).rectOf(1)));
        }
    }

    void eachClickOnAButtonCountsOnce() {
        m_builder->search("armament factory");
        m_builder->settle();
        auto* gallery = static_cast<CardGallery*>(m_builder->gallery());
        const CopyButtons buttons = gallery->buttonsOf(gallery->model()->index(0, 0));
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, buttons.rectOf(1).center());
        QTest::mouseDClick(gallery->viewport(), Qt::LeftButton, {}, buttons.rectOf(1).center());
        QCOMPARE(m_builder->document().legality().cards, 2);
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, buttons.rectOf(-1).center());
        QCOMPARE(m_builder->document().legality().cards, 1);
    }

    void cardsAreDraggedInBetweenPilesAndOut() {
        m_builder->search("armament factory");
        const QAbstractItemModel* cards = m_builder->gallery()->model();
        QTreeWidget* list = m_builder->list();
        dropOn(list->viewport(), {50, 200}, cards->mimeData({cards->index(0, 0)}));
        const DeckEntry card = m_builder->document().deck().main.at(0);
        dropOn(list->viewport(), list->visualItemRect(list->topLevelItem(1)).center(),
               CardDrag{card, PileKind::Main}.toMimeData());
        QCOMPARE(m_builder->rows(), (QStringList{"Maybe: 1", "1 × Armament Factory"}));
        dropOn(m_builder->gallery()->parentWidget()->parentWidget(), {50, 200},
               CardDrag{card, PileKind::Maybe}.toMimeData());
        QCOMPARE(m_builder->rows(), QStringList{"Maybe: 0"});
    }

    void aDroppedListBecomesADeckAndKeepsUnknownCards() {
        auto* text = new QMimeData;
        text->setText("# name: Dropped\nFactory x2\n1 Zeppelin");
        dropOn(m_builder->window->showPage(Page::Decks), {5, 5}, text);
        QCOMPARE(m_builder->document().deck().name, "Dropped");
        QCOMPARE(m_builder->rows().mid(0, 4),
                 (QStringList{"Unknown cards: 1", "1 × Zeppelin", "Economy: 2", "2 × Factory"}));
    }

    void filterButtonsWriteTheQuery() {
        m_builder->add("armament factory");
        m_builder->searchBox()->clear();
        auto* factions = m_builder->window.find<QMenu>("filter-faction");
        Q_EMIT factions->aboutToShow();
        factions->actions().at(0)->trigger();
        factions->actions().at(3)->trigger();
        m_builder->click("filter-in");
        QCOMPARE(m_builder->searchBox()->text(), "(faction:axis or faction:neutral) in:deck ");
        QCOMPARE(m_builder->gallery()->model()->rowCount(), 1);
        m_builder->trigger("newDeck");
        QCOMPARE(m_builder->gallery()->model()->rowCount(), 0);
        m_builder->searchBox()->clear();
        QVERIFY(!m_builder->window.find<QAbstractButton>("filter-in")->isChecked());
    }

    void tabCompletesAndAFaultIsPointedAt() {
        SearchBox* box = m_builder->searchBox();
        box->clear();
        QTest::keyClicks(box, "fac");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QTest::keyClicks(box, "c");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(box->text(), "faction:comintern ");
        const int found = m_builder->gallery()->model()->rowCount();
        QTest::keyClicks(box, "type:tnak");
        QVERIFY(box->hint().endsWith("Did you mean “tank”?"));
        QCOMPARE(m_builder->gallery()->model()->rowCount(), found);
        QTRY_VERIFY(m_builder->window.find<SearchHint>()->isVisible());
    }

    void aLetterTypedWithAltGrBeginsASearch() {
        m_builder->searchBox()->clear();
        QTest::sendKeyEvent(QTest::Click, m_builder->gallery(), Qt::Key_L, "l", Qt::AltModifier);
        QCOMPARE(m_builder->searchBox()->text(), "");
        QTest::sendKeyEvent(QTest::Click, m_builder->gallery(), Qt::Key_L, "ł", Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(m_builder->searchBox()->text(), "ł");
    }

    void thePreviewExplainsTraits() {
        m_builder->search("trait:frail");
        QTRY_VERIFY(m_builder->window.find<QTextBrowser>("cardLegend")
                        ->toPlainText()
                        .contains(QString::fromStdString(reminderOf(Trait::Frail).english())));
    }

    void theTableKeepsItsOrderThroughASearchAndARestart() {
        const auto armors = [this] {
            const QAbstractItemModel* cards = m_builder->gallery()->model();
            QList<int> values;
            for (int row = 0; row < cards->rowCount(); ++row)
                values << cards->index(row, static_cast<int>(CollectionColumn::Armor)).data().toInt();
            return values;
        };
        m_builder->click("collectionAsTable");
        m_builder->window.find<QTableView>("collectionTable")
            ->sortByColumn(static_cast<int>(CollectionColumn::Armor), Qt::DescendingOrder);
        m_builder->window.restart();
        QVERIFY(m_builder->window.find<QTableView>("collectionTable")->isVisible());
        m_builder->search("type:tank");
        const QList<int> sorted = armors();
        QVERIFY(sorted.first() > sorted.last());
        QVERIFY(std::is_sorted(sorted.rbegin(), sorted.rend()));
    }

    void cleanupTestCase() { m_builder.reset(); }
};

ORBAT_TEST(CollectionTest)
#include "collection_test.moc"
