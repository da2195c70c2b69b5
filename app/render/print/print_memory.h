#pragma once

#include "app/render/print/face_looks.h"
#include "app/render/print/print_job.h"
#include "app/render/print/print_settings.h"
#include "database/store/library.h"

/// What a library remembers about printing: presets, and which cards are already on paper.
namespace orbat {

std::string encodePrintSettings(const PrintSettings& settings);
/// What it cannot read keeps its default.
PrintSettings decodePrintSettings(const std::string& stored);

Result<std::map<std::string, PrintSettings>> printPresets(const Library& library);
/// By name, however it is typed.
Result<PrintSettings> printPreset(const Library& library, const std::string& name);
Result<> savePrintPreset(const Library& library, const std::string& name, const PrintSettings& settings);
Result<> removePrintPreset(const Library& library, const std::string& name);

/// The copies of one deck's or set's cards that have been printed, and how they looked then.
class PrintRecord {
public:
    /// A deck of the library keeps its record when it is renamed; any other goes by its name.
    static Result<PrintRecord> ofDeck(const Library& library, const Deck& deck);
    static Result<PrintRecord> ofSet(const Library& library, const std::string& set);

    /// All copies of each card whose face has changed, and the copies that have been added of the others.
    [[nodiscard]] Pile stillToPrint(const Pile& cards, FaceLooks& looks) const;
    /// `onTopOfEarlier` says that these copies add to those printed before, instead of repeating them.
    Result<> notePrinted(const Library& library, const Pile& cards, FaceLooks& looks, bool onTopOfEarlier) const;

private:
    struct Printed {
        FaceLook look{};
        int copies = 0;

        [[nodiscard]] int copiesLike(const FaceLook& now) const;
    };
    Result<> store(const Library& library) const;
    static Result<PrintRecord> load(const Library& library, const std::string& name);

    std::string m_name;
    std::map<std::string, Printed> m_printed;
};

} // namespace orbat
