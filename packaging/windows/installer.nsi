; Installs for one user, without an administrator. The library and the settings are in %APPDATA%\Orbat, which nothing
; here touches. build.sh defines VERSION, STAGE, ICON and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name Orbat
BrandingText "Orbat ${VERSION}"
OutFile "${OUTPUT}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Orbat"
InstallDir "$LOCALAPPDATA\Programs\Orbat"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\orbat.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name running game deck
    !insertmacro MUI_LANGUAGE ${name}
    LangString Running 0 "${running}"
    LangString SavedGame 0 "${game}"
    LangString DeckList 0 "${deck}"
!macroend
!insertmacro Language English "Orbat is running. Close it, and try again." "Orbat saved game" "Deck list"
!insertmacro Language German "Orbat läuft noch. Schließe es und versuche es erneut." "Orbat-Spielstand" "Deckliste"
!insertmacro Language Spanish "Orbat está abierto. Ciérralo y vuelve a intentarlo." "Partida guardada de Orbat" "Lista de mazo"
!insertmacro Language French "Orbat est ouvert. Fermez-le, puis réessayez." "Partie Orbat enregistrée" "Liste de deck"
!insertmacro Language Polish "Orbat jest uruchomiony. Zamknij go i spróbuj ponownie." "Zapisana gra Orbat" "Lista talii"
!insertmacro Language Russian "Orbat запущен. Закройте его и повторите попытку." "Сохранённая партия Orbat" "Список колоды"

; A program that is running cannot be opened for writing, and could not be replaced either.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro ForEachFileType action
    !insertmacro ${action} .orbatgame Orbat.Game
    !insertmacro ${action} .dec Orbat.Deck
    !insertmacro ${action} .dek Orbat.Deck
    !insertmacro ${action} .dck Orbat.Deck
    !insertmacro ${action} .mwDeck Orbat.Deck
    !insertmacro ${action} .cod Orbat.Deck
    !insertmacro ${action} .o8d Orbat.Deck
!macroend

!macro AddKind kind description
    WriteRegStr HKCU "Software\Classes\${kind}" "" "${description}"
    WriteRegStr HKCU "Software\Classes\${kind}\DefaultIcon" "" "$INSTDIR\orbat.exe,0"
    WriteRegStr HKCU "Software\Classes\${kind}\shell\open\command" "" '"$INSTDIR\orbat.exe" "%1"'
!macroend

; Orbat joins "Open with", and becomes the default only where no other program is.
!macro AddFileType extension kind
    WriteRegStr HKCU "Software\Classes\${extension}\OpenWithProgids" ${kind} ""
    ReadRegStr $0 HKCR ${extension} ""
    ${If} $0 == ""
        WriteRegStr HKCU "Software\Classes\${extension}" "" ${kind}
    ${EndIf}
!macroend

!macro RemoveFileType extension kind
    DeleteRegValue HKCU "Software\Classes\${extension}\OpenWithProgids" ${kind}
    DeleteRegKey /ifempty HKCU "Software\Classes\${extension}\OpenWithProgids"
    ReadRegStr $0 HKCU "Software\Classes\${extension}" ""
    ${If} $0 == ${kind}
        DeleteRegValue HKCU "Software\Classes\${extension}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "Software\Classes\${extension}"
!macroend

Section
    !insertmacro WaitUntilClosed orbat.exe
    !insertmacro WaitUntilClosed orbat-cli.exe
    ; Only the older version's uninstaller knows which files it had.
    ${If} ${FileExists} "$INSTDIR\uninstall-orbat.exe"
        ExecWait '"$INSTDIR\uninstall-orbat.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${STAGE}/Orbat/*"
    WriteUninstaller "$INSTDIR\uninstall-orbat.exe"
    CreateShortcut "$SMPROGRAMS\Orbat.lnk" "$INSTDIR\orbat.exe"

    !insertmacro AddKind Orbat.Game "$(SavedGame)"
    !insertmacro AddKind Orbat.Deck "$(DeckList)"
    !insertmacro ForEachFileType AddFileType
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Orbat
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\orbat.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-orbat.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed orbat.exe
    !insertmacro WaitUntilClosed orbat-cli.exe
    !include "${STAGE}/uninstall.nsh"
    ClearErrors
    ${GetOptions} $CMDLINE /UPGRADE $0
    ${IfNot} ${Errors} ; The user's pins and choices of program stay.
        Return
    ${EndIf}

    Delete "$INSTDIR\uninstall-orbat.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Orbat.lnk"
    !insertmacro ForEachFileType RemoveFileType
    DeleteRegKey HKCU "Software\Classes\Orbat.Game"
    DeleteRegKey HKCU "Software\Classes\Orbat.Deck"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
