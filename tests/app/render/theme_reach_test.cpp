#include "app/render/themes.h"
#include "tests/support/face_samples.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace orbat;

class ThemeReachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesPicturesOnlyFromBelowItsFolder() {
        const test::ScratchFolder gift;
        const test::ScratchFolder own;
        const QString photo = own.write("photo.png", test::twoTonePicture({63, 88}));
        gift.write("Back.PNG", test::twoTonePicture({63, 88}));
        const auto packWith = [&](const QString& picture) {
            return packTheme(gift.write("theme.yaml", "back: {picture: '" + picture.toUtf8() + "'}"));
        };
        VERIFY_OK(packWith("back.png"));
        QStringList spellings{photo, "file://" + photo};
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(photo, gift.path("link.png")) && QFile::link(own.path(""), gift.path("door")));
        spellings << "link.png"
                  << "door/photo.png";
#endif
        for (const QString& spelling : std::as_const(spellings))
            VERIFY_FAILS(packWith(spelling), "not in the theme's folder");
    }
};

ORBAT_TEST(ThemeReachTest)
#include "theme_reach_test.moc"
