#include "core/cards/fields/cells.h"

#include "core/cards/editing/shorthand.h"
#include "tests/support/random_cards.h"
#include "tests/support/test.h"

using namespace orbat;

class CellsTest : public QObject {
    Q_OBJECT

    struct Case {
        Field field;
        const char* typed;
        const char* result;
    };

    static std::string reread(Field field, std::string_view text) {
        Card card;
        card.kind = std::ranges::find_if(kinds, [&](Kind kind) { return usesField(kind, field); })[0];
        const Result<> set = setCell(card, field, text);
        return set ? cellText(card, field) : describe(set.error()).english();
    }

    static constexpr auto kinds = allOf<Kind>();

private Q_SLOTS:
    void randomCardsSurviveTheirCells() {
        test::RandomCards random(2);
        for (int i = 0; i < 1000; ++i) {
            const Card card = random.next();
            Card back{.set = card.set, .custom = card.custom};
            Card viaShorthand = back;
            for (const Field field : allOf<Field>()) {
                VERIFY_OK(setCell(back, field, cellText(card, field)));
                VERIFY_OK(setCell(viaShorthand, field, expandShorthand(field, cellText(card, field))));
            }
            QVERIFY2(back == card && viaShorthand == card, card.id.c_str());
        }
    }

    void readsCellsAsPeopleTypeThem() {
        for (const Case& one : std::initializer_list<Case>{
                 {Field::Armor, " 2,0\u00A0", "2"},
                 {Field::Armor, "–", "1"},
                 {Field::Side, "WAHR", "true"},
                 {Field::Faction, "AXIS", "axis"},
                 {Field::Types, "Tank / Infantry;", "tank, infantry"},
                 {Field::Traits, "Anti Air; victory_or_valhalla", "anti-air, victory-or-valhalla"},
                 {Field::Text, "a\r\nb\r", "a\nb"},
                 {Field::Text, "-", "-"},
                 {Field::Attacks, "Close Damage, 2× pin battle piercing 3 vs tanks, air, inverse",
                  "close damage p1; battle 2x pin p3 vs tank/air inverse"},
                 {Field::Attacks, "battle: kill x2 (P4)\nclose cover", "battle 2x kill p4; close cover"},
                 {Field::Provides, "+2 Factories; supply: −1", "factory 2, supply -1"},
                 {Field::UseCost, "2", "supply 2"},
                 {Field::Attacker, "Front: 2 x Infantry, Tank, extra: any, air",
                  "infantry, infantry, tank; extra: any, air"},
                 {Field::Breakthrough, "2 VP, draw 1", "vp: 2; draw: 1"},
                 {Field::Effects, "[{token: pin, piercing: 2}, {grant: Rapid Reserves}]",
                  "token: pin, piercing: 2; grant: rapid-reserves, duration: round"},
                 {Field::Effects, "hand reserves 2; reveal: all, side: enemy",
                  "hand-reserves: 2, duration: round; reveal: all"},
             })
            QCOMPARE(reread(one.field, one.typed), one.result);
    }

    void refusesWhatIsWrongOrAmbiguous() {
        for (const Case& one : std::initializer_list<Case>{
                 {Field::Armor, "2.5", "not a whole number"},
                 {Field::Armor, "1,000", "not a whole number"},
                 {Field::Armor, "99999999999", "not a whole number"},
                 {Field::Kind, "docrine", "Did you mean “doctrine”?"},
                 {Field::Attacks, "close damge p1", "Did you mean “damage”?"},
                 {Field::Attacks, "close damage 2", "“2” is out of place"},
                 {Field::Attacks, "close p2", "needs a range and a token"},
                 {Field::Attacker, "infantry x2", "out of place"},
                 {Field::Provides, "2", "names no resource"},
                 {Field::Provides, "factory, factory", "given twice"},
                 {Field::Effects, "drwa: 1", "Did you mean “draw”?"},
                 {Field::Effects, "draw: 1, line: front", "has no setting “line”"},
                 {Field::Effects, "repair: 0", "is no number of units"},
             }) {
            const std::string said = reread(one.field, one.typed);
            QVERIFY2(said.find(one.result) != std::string::npos, said.c_str());
        }
    }

    void expandsShorthand() {
        for (const Case& one : std::initializer_list<Case>{
                 {Field::Attacks, "c d p2; b 2x p p0 vs i/t inv",
                  "close damage p2; battle 2x pin p0 vs infantry/tank inverse"},
                 {Field::Attacks, "c c", "close cover"},
                 {Field::Types, "t i", "tank, infantry"},
                 {Field::Traits, "fra, unr", "frail, unreliable"},
                 {Field::Defender, "2 i t e an", "infantry, infantry, tank; extra: any"},
                 {Field::Provides, "i 1, f -1", "factory -1, infrastructure 1"},
             })
            QCOMPARE(reread(one.field, expandShorthand(one.field, one.typed)), one.result);
        QCOMPARE(expandShorthand(Field::Traits, "un"), "un");
    }

    void findsFieldsByHeader() {
        QCOMPARE(findField(" Armour "), Field::Armor);
        QCOMPARE(findField("Use Cost"), Field::UseCost);
        QCOMPARE(findField("Designer notes"), std::nullopt);
    }

    void diffsListOnlyWhatChanged() {
        const Card before{.name = "A", .custom = {{"by", "me"}}};
        Card after = before;
        after.armor = 3;
        setCustomValue(after, "by", "");
        QVERIFY(diffCards(before, after) ==
                (std::vector<FieldChange>{{Field::Armor, "", "1", "3"}, {Field::Custom, "by", "me", ""}}));
    }
};

ORBAT_TEST(CellsTest)
#include "cells_test.moc"
