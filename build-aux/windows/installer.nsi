; Installs Gridsmith for one user, which needs no administrator. /S asks no questions, and /D=FOLDER
; chooses the folder. make-windows defines VERSION, STAGE, SIZE_KB, UNINSTALL_FILES, ICON and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define EDITOR "$INSTDIR\bin\gridsmith.exe"
!define DOCUMENT_TYPE "Gridsmith.Document"
!define DOCUMENT_KEY "Software\Classes\${DOCUMENT_TYPE}"
!define EXTENSION_KEY "Software\Classes\.gridsmith"
!define SETTINGS_KEY "Software\GSettings\app\gridsmith"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridsmith"

Name "Gridsmith"
OutFile "${OUTPUT}"
BrandingText "Gridsmith ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Gridsmith"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Gridsmith"
VIAddVersionKey /LANG=0 FileDescription "Gridsmith setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Gridsmith developers; MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString DocumentName ${LANG_ENGLISH} "Gridsmith document"
LangString DocumentName ${LANG_KOREAN} "Gridsmith 문서"
LangString StillRunning ${LANG_ENGLISH} "Gridsmith is running. Close it, then try again."
LangString StillRunning ${LANG_KOREAN} "Gridsmith가 실행 중입니다. 종료한 다음 다시 시도하세요."

; Windows does not let a running program's file be opened for writing.
!macro RequireClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\bin\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\bin\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Section
  !insertmacro RequireClosed gridsmith.exe
  !insertmacro RequireClosed gridsmith-cli.exe

  ; An earlier version may have files that this one lacks, and only its uninstaller knows them.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    ExecWait '"$0\uninstall.exe" /S /KEEPSETTINGS _?=$0' $1
    ${If} $1 != 0
      MessageBox MB_ICONEXCLAMATION "$(StillRunning)" /SD IDOK
      Abort
    ${EndIf}
    Delete "$0\uninstall.exe"
    RMDir "$0"
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; This is the folder that the shortcut starts the editor in.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Gridsmith.lnk" "${EDITOR}"

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${DOCUMENT_TYPE}"
  WriteRegStr HKCU "${DOCUMENT_KEY}" "" "$(DocumentName)"
  WriteRegStr HKCU "${DOCUMENT_KEY}\DefaultIcon" "" "${EDITOR},0"
  WriteRegStr HKCU "${DOCUMENT_KEY}\shell\open\command" "" '"${EDITOR}" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Gridsmith"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Gridsmith developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Drafts are unsaved work, so they stay.
Section Uninstall
  !insertmacro RequireClosed gridsmith.exe
  !insertmacro RequireClosed gridsmith-cli.exe

  !include "${UNINSTALL_FILES}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Gridsmith.lnk"

  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${DOCUMENT_TYPE}"
    DeleteRegKey HKCU "${EXTENSION_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${DOCUMENT_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${NotifyShell_AssocChanged}

  ClearErrors
  ${GetOptions} $CMDLINE /KEEPSETTINGS $0
  ${If} ${Errors}
    DeleteRegKey HKCU "${SETTINGS_KEY}"
  ${EndIf}
SectionEnd
