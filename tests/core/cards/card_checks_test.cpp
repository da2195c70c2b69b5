#include "core/cards/checks/card_checks.h"

#include "core/cards/editing/card_edits.h"
#include "core/cards/editing/cell_edits.h"
#include "core/cards/operations.h"
#include "tests/support/random_cards.h"
#include "tests/support/test.h"

using namespace orbat;

class CardChecksTest : public QObject {
    Q_OBJECT

    static Card named(Card card) {
        card.set = "s";
        card.id = card.name = "a";
        return card;
    }

private Q_SLOTS:
    void putsEachProblemAtItsField() {
        struct Case {
            Kind kind;
            Field field;
            std::string cell;
            const char* words;
        };
        for (const Case& one : std::initializer_list<Case>{
                 {Kind::Unit, Field::Name, "", "no name"},
                 {Kind::Unit, Field::Name, "a\nb", "one line"},
                 {Kind::Unit, Field::Name, std::string(201, 'x'), "longer than 200"},
                 {Kind::Unit, Field::Factory, "-1", "from 0 to 30"},
                 {Kind::Unit, Field::Tech, "3", "from 0 to 2"},
                 {Kind::Unit, Field::Types, "", "needs a type"},
                 {Kind::Unit, Field::Types, "tank, tank", "given twice"},
                 {Kind::Unit, Field::Faction, "axsi", "Did you mean “axis”?"},
                 {Kind::Unit, Field::Traits, "field-factory", "only for"},
                 {Kind::Unit, Field::Attacks, "close 5x pin; close 4x kill", "at most 8 tokens"},
                 {Kind::Hq, Field::Effects, "draw: 1, when: attack", "“when: attack”"},
                 {Kind::Economy, Field::Effects, "draw: 1, when: fires", "“when: fires”"},
                 {Kind::Hq, Field::Effects, "select: 1", "Nothing comes"},
                 {Kind::Unit, Field::FaceBleed, "10.5", "from 0 to 10, not 10.5"},
                 {Kind::Unit, Field::Tabletop, "0 of 1x1, shape 5 | a.png", "from 0 to 4"},
                 {Kind::Economy, Field::Armor, "2", "have no field"},
                 {Kind::Doctrine, Field::Defender, "", "needs a front slot"},
                 {Kind::Doctrine, Field::Attacker, "5 any, extra 4 any", "at most 8"},
                 {Kind::Doctrine, Field::Effects, "vp: 1", "“when: play”"},
                 {Kind::Doctrine, Field::Effects, "vp: 1, when: defend", "“when: defend”"},
                 {Kind::Doctrine, Field::Breakthrough, "token: pin, line: battle", "“line: battle”"},
                 {Kind::Hq, Field::Effects, "exhaust: 1, resource: tech", "“resource: tech”"},
                 {Kind::Hq, Field::Effects, "token: cover", "“token: cover”"},
                 {Kind::Hq, Field::Effects, "grant: hidden", "cannot be granted"},
                 {Kind::Hq, Field::Effects, "vp: 0", "does nothing"},
                 {Kind::Hq, Field::Effects, "search: 1, kind: hq, type: tank", "“kind: hq”"},
                 {Kind::Hq, Field::Effects, "repair: 1, trait: elite", "Unknown trait"},
             }) {
            Card card = named(starterCard(one.kind));
            VERIFY_OK(setCell(card, one.field, one.cell));
            const FieldProblems problems = checkCard(card, {});
            QVERIFY2(problems.size() == 1, one.words);
            QCOMPARE(problems[0].field, one.field);
            VERIFY_FAILS(Result<>(fail({problems[0].at({})})), one.words);
        }
    }

    void editingAidsKeepCardsValid() {
        test::RandomCards random(3);
        for (const Kind kind : allOf<Kind>()) {
            const Card starter = named(starterCard(kind));
            QVERIFY(checkCard(starter, {}).empty() && cardWarnings(starter).empty());
            for (int i = 0; i < 200; ++i) {
                Card card = withKind(random.next(), kind);
                for (Effect& effect : card.effects) {
                    effect.operation = allOf<Operation>()[static_cast<std::size_t>(i) % allOf<Operation>().size()];
                    effect = nearestPlayable(card, EffectList::Effects, effect);
                }
                const FieldProblems problems = checkCard(card, {});
                QVERIFY2(problems.empty(), problems.empty() ? "" : problems[0].cause.english().c_str());
            }
        }
    }

    void twoEditsOfACardMerge() {
        Card base = named(starterCard(Kind::Unit));
        base.custom = {{"artist", "Ada"}, {"status", "new"}};
        Card ours = base;
        ours.flavor = ours.text = "Ours.";
        setCustomValue(ours, "status", "final");
        Card theirs = withKind(base, Kind::Hq);
        theirs.text = "Theirs.";
        theirs.custom = {{"number", "7"}, {"status", "cut"}};

        Card merged = mergeEdits(base, ours, theirs);
        QVERIFY(merged.kind == Kind::Hq && merged.attacks.empty() && merged.flavor == "Ours." &&
                merged.text == "Ours.");
        QVERIFY(merged.custom == (std::vector<CustomField>{{"number", "7"}, {"status", "final"}}));

        ours.armor = 4; // An HQ has none, so this clashes with their change of kind.
        merged = mergeEdits(base, ours, theirs);
        QVERIFY(playsAlike(merged, ours, {}) && customValue(merged, "number") == "7");
    }

    void mergedCardsAreValid() {
        test::RandomCards random(5);
        for (int i = 0; i < 500; ++i) {
            const Card base = named(random.next());
            const Card theirs = named(random.next());
            const Card ours = withKind(base, allOf<Kind>()[static_cast<std::size_t>(i) % allOf<Kind>().size()]);
            QVERIFY(mergeEdits(base, base, theirs) == theirs && mergeEdits(base, ours, base) == ours);
            QVERIFY(checkValues(mergeEdits(base, ours, theirs)).empty());
        }
    }

    void warnsOfWhatCanHardlyBeMeant() {
        Card card = named(starterCard(Kind::Hq));
        card.phases.clear();
        card.tech = 1;
        QVERIFY(checkCard(card, {}).empty());
        const FieldProblems warnings = cardWarnings(card);
        QVERIFY(warnings.size() == 2 && warnings[0].field == Field::Phases && warnings[1].field == Field::Tech);
    }

    void checksDeclarations() {
        const Problems problems =
            checkSet({.id = "a (b)", .factions = {{"axis"}}, .traits = {{"ski"}, {"ski"}, {"Big Cat"}}});
        QCOMPARE(problems.size(), 4U);
        QCOMPARE(idFromName("???"), "3f3f3f");
    }

    void labelsFollowTheirCards() {
        const std::vector<CardSet> sets{{.id = "north", .factions = {{"finland"}}, .traits = {{"ski"}, {"unused"}}}};
        Card card = named(starterCard(Kind::Hq));
        card.faction = "finland";
        VERIFY_OK(setCell(card, Field::Effects, "draw: 1; repair: 1, trait: ski"));
        CardSet mine;
        adoptLabels(mine, card, sets);
        QVERIFY(mine.factions == sets[0].factions && mine.traits == std::vector<Label>{{"ski"}});
        QVERIFY(withoutUnknownLabels(card, sets) == card);
        QVERIFY(withoutUnknownLabels(card, {}) == named(starterCard(Kind::Hq)));
    }

    void aPastedTableUpdatesAndAdds() {
        const Catalogue catalogue({{.id = "s"}}, std::vector{named(starterCard(Kind::Unit))});
        const HeaderColumns header{CardColumn{Field::Armor}, CardColumn{Field::Name}, CardColumn{Field::Kind},
                                   CardColumn{Field::Custom, "By"}};
        const CellBlock block{
            {"Armour", "Name", "Kind", "By"}, {"4", "A", "unit", "me"}, {"", "", "", ""}, {"", "A!", "hq"}};
        const auto cards = editRows(*rowsUnderHeader(block, header, "s", catalogue), "s", catalogue);
        VERIFY_OK(cards);
        QCOMPARE(cards->size(), 2U);
        QVERIFY(cards->at(0).id == "a" && cards->at(0).armor == 4 && customValue(cards->at(0), "By") == "me");
        QVERIFY(cards->at(1).id == "a-2" && cards->at(1).kind == Kind::Hq);
        VERIFY_FAILS(editRows(*rowsUnderHeader({block[0], {"x", "B"}}, header, "s", catalogue), "s", catalogue),
                     "row 2: Armor: “x”");
        QVERIFY(!rowsUnderHeader(block, {header[0]}, "s", catalogue));
    }
};

ORBAT_TEST(CardChecksTest)
#include "card_checks_test.moc"
