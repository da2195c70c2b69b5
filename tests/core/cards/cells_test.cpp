#include "core/cards/fields/cells.h"

#include "core/cards/editing/cell_edits.h"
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
                 {Field::Defender, "2 Infantry + 1 Any", "infantry, infantry; extra: any"},
                 {Field::Defender, "Tank, Infantry+2x Air, Any", "tank, infantry; extra: air, air, any"},
                 {Field::Defender, "ground (+1 tank)", "ground; extra: tank"},
                 {Field::Defender, "tank plus air", "tank; extra: air"},
                 {Field::Defender, "infantry + tank; extra: air + any", "infantry, tank; extra: air, any"},
                 {Field::Provides, "+1 Infrastructure −1 Factory", "factory -1, infrastructure 1"},
                 {Field::Provides, "+ 2 supply + 1 tech", "supply 2, tech 1"},
                 {Field::Provides, "factory: +1 supply: -2", "factory 1, supply -2"},
                 {Field::FaceBleed, "3,175 mm", "3.175"},
                 {Field::FaceBleed, "Yes", "3"},
                 {Field::FaceBleed, "no", "0"},
                 {Field::Tabletop, "3 of 2x2, Sideways, shape 3 | f.png", "3 of 2x2, sideways, shape 3 | f.png"},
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
                 {Field::Attacker, "2+ infantry", "out of place"},
                 {Field::FaceBleed, "nan", "Unknown value"},
                 {Field::FaceBleed, "1/8 in", "3 mm"},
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
                 {Field::Defender, "2 i+t", "infantry, infantry; extra: tank"},
                 {Field::Provides, "i 1, f -1", "factory -1, infrastructure 1"},
             })
            QCOMPARE(reread(one.field, expandShorthand(one.field, one.typed)), one.result);
        QCOMPARE(expandShorthand(Field::Traits, "un"), "un");
    }

    void aSignedNumberIsWhatAnEconomyCardProvides() {
        const auto edited = [](const std::vector<CellEdit>& cells) {
            RowEdit row{.cells = cells};
            row.cells.push_back({{Field::Name}, "Mill"});
            return editRows({&row, 1}, "s", Catalogue({{.id = "s"}}, std::vector<Card>()));
        };
        const CellEdit economy{{Field::Kind}, "economy"};
        const Card mill = edited({{{Field::Factory}, "−1"},
                                  {{Field::Infrastructure}, "2"},
                                  {{Field::Supply}, " +3"},
                                  {{Field::Tech}, "+1"},
                                  economy})
                              .value()[0];
        QVERIFY(mill.cost == (Resources{0, 2, 0}) && mill.tech == 0 && mill.provides == (Resources{-1, 0, 3, 1}));
        QCOMPARE(edited({{{Field::Factory}, "+1"}}).value()[0].cost.factory, 1); // A unit provides nothing.
        VERIFY_OK(edited({economy, {{Field::Factory}, "+1"}, {{Field::Provides}, "factory 1"}}));
        VERIFY_FAILS(edited({economy, {{Field::Factory}, "+1"}, {{Field::Provides}, "factory 2"}}), "without a sign");
    }

    void aSeldomUsedFieldHasAColumnOnlyIfUsed() {
        Card card;
        const auto hasColumn = [&] {
            return std::ranges::count(columnsFor(std::array<const Card*, 1>{&card}), Field::FaceBleed);
        };
        QCOMPARE(hasColumn(), 0);
        card.faceBleed = 0;
        QCOMPARE(hasColumn(), 1);
    }

    void findsFieldsByHeader() {
        QCOMPARE(findField(" Armour "), Field::Armor);
        QCOMPARE(findField("Use Cost"), Field::UseCost);
        QCOMPARE(findField("Unit type"), Field::Types);
        QCOMPARE(findField("Unit"), std::nullopt);
        QCOMPARE(findField(""), std::nullopt);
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
