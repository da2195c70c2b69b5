#include "core/cards/editing/card_edits.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"
#include "core/cards/wording/rules_text.h"
#include "tests/support/test.h"

using namespace orbat;

enum class Arm : std::uint8_t { Foot, Horse };

namespace {

struct ArmRow {
    Arm key;
    std::string_view spelling;
};
constexpr auto armsOutOfOrder = std::to_array<ArmRow>({{Arm::Horse, "horse"}, {Arm::Foot, "foot"}});

} // namespace

/// What must hold for every row, so that a new one is tested as soon as it is there.
class TablesTest : public QObject {
    Q_OBJECT

    template <class Enum>
    static bool spellingsReadBack() {
        return std::ranges::all_of(allOf<Enum>(), [](Enum word) { return parseWord<Enum>(spell(word)) == word; });
    }

private Q_SLOTS:
    void rowsAreFoundByKeyAndNotByPlace() {
        QCOMPARE(Table<armsOutOfOrder>::row(Arm::Foot).spelling, "foot");
        QVERIFY(Table<armsOutOfOrder>::spellings() == spellings("foot", "horse"));
        QVERIFY(isEnumerator<Arm::Horse>() && !isEnumerator<static_cast<Arm>(2)>());
    }

    void noTwoRowsShareASpelling() {
        QVERIFY(spellingsReadBack<Trait>() && spellingsReadBack<Operation>() && spellingsReadBack<Trigger>());
        for (const Field field : allOf<Field>()) {
            QCOMPARE(findField(spell(field)), field);
            for (const std::string_view alias : splitAny(rowOf(field).aliases, " "))
                QCOMPARE(findField(alias), field);
        }
    }

    void aNewEffectGainsAVictoryPointWhenPlayed() {
        QVERIFY(Effect{} == defaultEffect(Operation::Vp) && Effect{}.trigger == Trigger::Play);
    }

    void everySentenceIsFilledIn() {
        const Card card = starterCard(Kind::Hq);
        for (const Operation operation : allOf<Operation>()) {
            for (const Side side : allOf<Side>()) {
                for (const UnitClass type : {UnitClass::Any, UnitClass::Tank}) {
                    for (const int amount : {-2, 2}) {
                        const Effect wanted{.operation = operation,
                                            .amount = amount,
                                            .slot = type,
                                            .selector = {.side = side, .type = type}};
                        const std::string text =
                            effectText(nearestPlayable(card, EffectList::Effects, wanted)).english();
                        QVERIFY2(text.ends_with('.') && text.find_first_of("%|") == std::string::npos &&
                                     text.find("  ") == std::string::npos,
                                 text.c_str());
                    }
                }
            }
        }
    }

    void examplesCanBeTypedIn() {
        for (const FieldRow& row : fieldTable::rows) {
            if (Card card; !row.holds<Kind>() && !row.holds<DeckLimit>()) // Their examples list the choices.
                VERIFY_OK(setCell(card, row.key, row.example));
        }
    }
};

ORBAT_TEST(TablesTest)
#include "tables_test.moc"
