#include "app/desktop/cards/transcribe/name_reader.h"
#include "app/render/card_painter.h"
#include "core/support/progress.h"
#include "core/text/folding.h"
#include "database/formats/io/pictures.h"
#include "tests/support/face_samples.h"

#include <QGuiApplication>

#include <iostream>

// How many names Tesseract reads rightly from every third starter card, drawn as small as on a full tabletop sheet.
int main(int argc, char** argv) {
    using namespace orbat;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const CataloguePtr& catalogue = test::starterCatalogue();
    CardPainter painter(catalogue);
    const Progress progress;
    int tried = 0;
    int right = 0;
    for (std::size_t i = 0; i < catalogue->size(); i += 3, ++tried) {
        const Card& card = catalogue->at(i);
        const std::string read =
            readCardName(findTesseract(), encodePicture(painter.faceImage(card, {410, 573})), progress)
                .value_or(QString())
                .toStdString();
        if (fold(read) == fold(card.name))
            ++right;
        else
            std::cout << card.name << ": " << read << '\n';
    }
    std::cout << right << " of " << tried << " names read rightly\n";
}
