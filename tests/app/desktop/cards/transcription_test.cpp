#include "app/desktop/cards/transcribe/frame_color.h"
#include "app/desktop/cards/transcribe/name_reader.h"
#include "app/desktop/widgets/banner.h"
#include "app/render/card_painter.h"
#include "core/cards/fields/cells.h"
#include "core/decks/deck_edits.h"
#include "core/support/progress.h"
#include "database/formats/io/pictures.h"
#include "database/formats/tabletop/sheet_url.h"
#include "tests/app/desktop/cards/editor_window.h"

#include <QPainter>
#include <QProgressBar>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace orbat;
using test::typeKeys;

class TranscriptionTest : public QObject {
    Q_OBJECT

    /// A set "mod" with a nameless draft for each picture, or three without pictures, and a deck of two of each.
    struct Drafts : test::EditorWindow {
        explicit Drafts(const std::vector<QImage>& pictures = std::vector<QImage>(3)) {
            CardChanges changes{.sets = {{"mod", "Mod"}}};
            Deck pile{.name = "Pile"};
            for (const QImage& picture : pictures) {
                const SheetCell cell{"sheet.png", "", 10, 7, static_cast<int>(ids.size())};
                ids.push_back(designId(cell));
                changes.cards.push_back({.set = "mod",
                                         .id = ids.back(),
                                         .name = placeholderName(cell),
                                         .kind = Kind::Draft,
                                         .tabletop = cell});
                if (!picture.isNull())
                    changes.cards.back().face = test::must(session().library().pictures().add(encodePicture(picture)));
                pile.main.push_back(entryFor(changes.cards.back(), 2));
            }
            put(changes);
            deck = test::must(session().library().decks().add(pile));
            session().refresh();
            go(request::Transcribe{"mod"});
        }

        [[nodiscard]] Card design(std::size_t index) const { return stored(ids[index], "mod"); }
        [[nodiscard]] const Card& typed() const { return find<CardForm>("transcriptionForm")->card(); }
        [[nodiscard]] int copiesOf(const Card& card) const {
            return copiesIn(session().findDeck(deck)->deck.main, entryFor(card));
        }

        std::vector<std::string> ids;
        DeckId deck = 0;
    };

    /// A card with a black edge, a frame of this colour, and green art.
    static QImage framed(const QColor& color) {
        QImage card(252, 352, QImage::Format_RGB32);
        card.fill(Qt::black);
        QPainter painter(&card);
        painter.fillRect(card.rect().adjusted(8, 8, -8, -8), color);
        painter.fillRect(card.rect().adjusted(24, 24, -24, -24), Qt::darkGreen);
        return card;
    }

private Q_SLOTS:
    void theFramesColourTellsTheKind() {
        for (const Kind kind : {Kind::Unit, Kind::Economy, Kind::Doctrine, Kind::Hq})
            QCOMPARE(kindByFrameColor(CardPainter().faceImage(starterCard(kind), {205, 286})), kind);
        QCOMPARE(kindByFrameColor(framed("#d4af37")), Kind::Hq);
        QCOMPARE(kindByFrameColor(framed("#9cc3e6")), Kind::Doctrine);
        QCOMPARE(kindByFrameColor(framed("#7030a0")), std::nullopt);
    }

    void valuesCarryOverOnlyWithinAKind() {
        const Drafts drafts({framed("#b02020"), framed("#2050b0"), framed("#b03020"), framed("#c03020")});
        typeKeys("Tiger\t\tax\tt\t4\t\t\t2\t4\tb k p4\tunr\t ");
        QCOMPARE(drafts.typed().effects.size(), 1U);
        typeKeys("\n");
        const Card tiger = drafts.design(0);
        QCOMPARE(tiger.name, "Tiger");

        const Card& blue = drafts.typed();
        QVERIFY(blue.kind == Kind::Doctrine && blue.faction == "axis");
        QVERIFY(blue.cost.factory == 0 && blue.tech == 0 && blue.effects.empty());
        typeKeys("Pincer\n");
        QVERIFY(drafts.typed().cost == tiger.cost && drafts.typed().effects == tiger.effects);

        // The colour misled: what was only offered goes, and what was typed stays.
        typeKeys("Staff\t\t\t\t\t\t5");
        drafts.find<CardForm>("transcriptionForm")->focusField(Field::Kind);
        typeKeys("h");
        const Card& staff = drafts.typed();
        QVERIFY(staff.kind == Kind::Hq && staff.name == "Staff" && staff.faction == "axis");
        QVERIFY(staff.cost == (Resources{0, 0, 5}) && staff.tech == 0 && staff.effects.empty());
    }

    void enterSavesFromTheAbilityWhichDoesNotCarryOver() {
        const Drafts drafts({framed("#b02020"), framed("#b03020")});
        typeKeys("Tiger");
        drafts.find<CardForm>("transcriptionForm")->focusField(Field::Ability);
        QWidget* box = QApplication::focusWidget();
        QTest::keyClicks(box, "Your other tanks get +1 armor.");
        QTest::keyClick(box, Qt::Key_Return);
        QCOMPARE(drafts.design(0).ability, "Your other tanks get +1 armor.");
        QCOMPARE(drafts.typed().ability, "");
    }

    void aFailureOfTesseractIsToldWithItsCause() {
        const QByteArray picture = encodePicture(framed(Qt::red));
        VERIFY_FAILS(readCardName("no-such-tesseract", picture, Progress()), "Tesseract cannot be started");
        if (findTesseract().isEmpty())
            QSKIP("Tesseract is not installed.");
        const QTemporaryDir noData;
        const QByteArray before = qgetenv("TESSDATA_PREFIX");
        const auto restore =
            qScopeGuard([&] { before.isNull() ? qunsetenv("TESSDATA_PREFIX") : qputenv("TESSDATA_PREFIX", before); });
        qputenv("TESSDATA_PREFIX", noData.path().toLocal8Bit());
        const Drafts drafts({framed(Qt::red)});
        QVERIFY(QTest::qWaitFor(
            [&] {
                return std::ranges::any_of(drafts->findChildren<Banner*>(), [](const Banner* banner) {
                    return banner->isVisible() &&
                           banner->text().contains("Tesseract cannot read names, as its data for English");
                });
            },
            30'000));
    }

    void draftsAreTypedInByKeyboardAlone() {
        const Drafts drafts;
        typeKeys("Tiger\t\tax\tt\t4\t\t\t2\t4\tb k p4\tunr\n");
        const Card tiger = drafts.design(0);
        QCOMPARE(tiger.name, "Tiger");
        QVERIFY(tiger.faction == "axis" && tiger.cost.factory == 4 && tiger.tech == 2 && tiger.armor == 4);
        QCOMPARE(cellText(tiger, Field::Types) + '|' + cellText(tiger, Field::Attacks) + '|' +
                     cellText(tiger, Field::Traits),
                 "tank|battle kill p4|unreliable");
        QCOMPARE(drafts.find<QProgressBar>("transcribed")->value(), 1);

        typeKeys("\n");
        QCOMPARE(drafts.design(1).kind, Kind::Draft); // It has no name yet.
        typeKeys("Panther\n");
        QVERIFY(drafts.design(1).name == "Panther" && drafts.design(1).attacks == tiger.attacks);

        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(drafts.design(1).kind, Kind::Draft);
        QCOMPARE(drafts.typed().id, drafts.ids[1]);
    }

    void aDuplicateIsMergedInDecksToo() {
        const Drafts drafts;
        const Card duplicate = drafts.design(1);
        typeKeys("Rifles\nrifles\n");
        QCOMPARE(drafts.design(1).name, "");
        QCOMPARE(drafts.copiesOf(drafts.design(0)), 4);
        QCOMPARE(std::string(customValue(drafts.design(0), duplicateDesignsField)), duplicate.id);
        drafts.undo();
        QVERIFY(drafts.design(1) == duplicate);
        QVERIFY(drafts.copiesOf(duplicate) == 2 && drafts.copiesOf(drafts.design(0)) == 2);
    }

    void aSkippedDraftKeepsWhatWasTyped() {
        Drafts drafts;
        typeKeys("Half");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_PageDown);
        QCOMPARE(drafts.typed().id, drafts.ids[1]);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_PageUp);
        QCOMPARE(drafts.typed().name, "Half");
        drafts.restart();
        drafts.go(request::Transcribe{"mod"});
        QCOMPARE(drafts.typed().name, "Half");
    }

    void theNameIsTheTallestLineWithoutItsCost() {
        const auto word = [](int block, int left, int height, int confidence, const char* text) {
            return QString("5\t1\t%1\t1\t1\t1\t%2\t10\t100\t%3\t%4\t%5\n")
                .arg(block)
                .arg(left)
                .arg(height)
                .arg(confidence)
                .arg(text);
        };
        QCOMPARE(nameInWordTable(word(1, 0, 90, 80, "Vi") + word(2, 0, 40, 90, "PANZER") + word(2, 115, 40, 90, "IV") +
                                 word(2, 600, 40, 90, "3") + word(3, 0, 20, 95, "Unit") + word(4, 0, 70, 10, "smudge")),
                 "Panzer IV");
    }

    void tesseractProposesTheName() {
        if (findTesseract().isEmpty())
            QSKIP("Tesseract is not installed.");
        Card card = starterCard(Kind::Unit);
        card.name = "Mountain Brigade";
        const Drafts drafts({CardPainter().faceImage(card, {410, 573})});
        QVERIFY(QTest::qWaitFor([&] { return !drafts.typed().name.empty(); }, 30'000));
        QCOMPARE(drafts.typed().name, "Mountain Brigade");
    }
};

ORBAT_TEST(TranscriptionTest)
#include "transcription_test.moc"
