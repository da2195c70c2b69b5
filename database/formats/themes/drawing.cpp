#include "database/formats/themes/drawing.h"

#include "database/formats/io/text_file.h"
#include "database/formats/io/xml_reader.h"

namespace orbat {

bool looksLikeDrawing(const QByteArray& bytes) {
    const QByteArray start = bytes.left(256).replace("\xEF\xBB\xBF", "").trimmed();
    return start.startsWith('<');
}

Result<> checkDrawing(const QByteArray& bytes, const std::string& fileName) {
    if (bytes.size() > mostDrawingBytes)
        return tooLarge({fileName}, mostDrawingBytes);

    XmlReader xml(viewOf(bytes), fileName);
    if (!looksLikeDrawing(bytes) || !xml.nextInside(0) || !xml.at(u"svg"))
        return fail({fileName}, msg("Themes", "This is not an SVG drawing."));
    while (xml.next()) {
        // Qt follows a gradient's reference to another without looking for a circle.
        const bool refers = xml.token().isStartElement() && !xml.attribute(u"href").isEmpty();
        for (const QStringView element : {u"image", u"use", u"script", u"animateTransform", u"animateColor"}) {
            if (refers || xml.at(element))
                return fail(xml.where(),
                            msg("Themes", "The element “%1” links to something or moves, so it cannot be on a card.")
                                .arg(xml.token().name().toString().toStdString()),
                            msg("Themes", "Save the drawing as plain shapes."));
        }
    }
    return xml.status();
}

} // namespace orbat
