import FingertipDescription
import FingertipTestSupport
import FingertipTesting
import Foundation
import Testing

@testable import FingertipXcodeProject

@Suite struct XcodeProjectTests {
    static let example = repository.appending(path: "Examples/Storyboard/Storyboard.xcodeproj/project.pbxproj")

    /// A project with groups, whose app uses a framework. Each argument is put where its name says.
    static func project(
        settings: String = "", projectSettings: String = "", target: String = "", children: String = "",
        phases: String = "", objects: String = ""
    ) -> String {
        """
        // !$*UTF8*$!
        { rootObject = root; objects = {
        root = { isa = PBXProject; mainGroup = main; targets = (app, kit, tests); buildConfigurationList = rootList; packageReferences = (remote, local); };
        rootList = { buildConfigurations = (rootRelease, rootDebug); };
        rootRelease = { name = Release; buildSettings = { SWIFT_VERSION = 6.0; }; };
        rootDebug = { name = Debug; baseConfigurationReference = config; buildSettings = { SDKROOT = iphoneos; \(projectSettings) }; };
        main = { isa = PBXGroup; children = (folder, kitFile, config, \(children)); sourceTree = "<group>"; };
        config = { isa = PBXFileReference; path = Base.xcconfig; sourceTree = "<group>"; };
        folder = { isa = PBXGroup; path = "My App"; children = (virtual, variants, main); sourceTree = "<group>"; };
        virtual = { isa = PBXGroup; name = Views; children = (view, mac, code); sourceTree = "<group>"; };
        view = { isa = PBXFileReference; path = view.swift; sourceTree = "<group>"; };
        mac = { isa = PBXFileReference; path = Mac.swift; sourceTree = "<group>"; };
        code = { isa = PBXFileReference; path = "C/sum.c"; sourceTree = SOURCE_ROOT; };
        kitFile = { isa = PBXFileReference; path = Kit.swift; sourceTree = "<group>"; };
        variants = { isa = PBXVariantGroup; children = (base, german); name = Main.storyboard; sourceTree = "<group>"; };
        base = { isa = PBXFileReference; path = Base.lproj/Main.storyboard; sourceTree = "<group>"; };
        german = { isa = PBXFileReference; path = de.lproj/Main.strings; sourceTree = "<group>"; };
        app = { isa = PBXNativeTarget; name = "My App"; productType = "com.apple.product-type.application"; buildConfigurationList = appList;
            buildPhases = (sources, resources, links, \(phases)); \(target) };
        appList = { buildConfigurations = (appDebug); };
        appDebug = { name = Debug; buildSettings = { \(settings) }; };
        sources = { isa = PBXSourcesBuildPhase; files = (b1, b1, b2, b3); };
        b1 = { fileRef = view; }; b2 = { fileRef = mac; platformFilter = maccatalyst; }; b3 = { fileRef = code; };
        resources = { isa = PBXResourcesBuildPhase; files = (b4); }; b4 = { fileRef = variants; };
        links = { isa = PBXFrameworksBuildPhase; files = (b5); }; b5 = { fileRef = kitProduct; };
        kitProduct = { isa = PBXFileReference; path = Kit.framework; sourceTree = BUILT_PRODUCTS_DIR; };
        kit = { isa = PBXNativeTarget; name = Kit; productType = "com.apple.product-type.framework"; productReference = kitProduct; buildPhases = (kitSources); };
        kitSources = { isa = PBXSourcesBuildPhase; files = (b6); }; b6 = { fileRef = kitFile; };
        tests = { isa = PBXNativeTarget; name = Tests; productType = "com.apple.product-type.bundle.unit-test"; };
        \(objects)
        }; }
        """
    }

    static let files = [
        "My App/View.swift", "Kit.swift", "C/sum.c", "My App/Base.lproj/Main.storyboard",
        "My App/de.lproj/Main.strings",
    ]

    func read(_ project: String, files more: [String: String] = [:], target: String? = nil) throws -> (
        AppDescription, Folder
    ) {
        var files = more
        for path in Self.files { files[path] = "" }
        files["My.xcodeproj/project.pbxproj"] = project
        let folder = try Folder(files)
        return (try XcodeProject.app(in: folder["My.xcodeproj"], target: target), folder)
    }

    @Test func groupsGiveTheFilesOfTheAppAndOfItsFramework() throws {
        let (app, folder) = try read(Self.project())
        #expect(app.name == "My App")
        #expect(app.modules.map(\.name) == ["Kit", "My_App"])
        #expect(app.modules[1].dependencies == ["Kit"])
        #expect(folder.names(app.modules[1].swiftSources) == ["My App/View.swift"])
        #expect(folder.names(app.modules[1].cSources) == ["C/sum.c"])
        #expect(app.modules[1].resources.map(\.language) == ["Base", "de"])
        #expect(app.modules[1].swiftVersion == "5")
    }

    @Test func aSynchronizedFolderGivesAllButItsExceptions() throws {
        let objects = """
            own = { isa = PBXFileSystemSynchronizedRootGroup; path = Own; exceptions = (e1); explicitFolders = (Levels); sourceTree = "<group>"; };
            e1 = { target = app; membershipExceptions = (Old.swift, "/Localized: Old.strings"); };
            other = { isa = PBXFileSystemSynchronizedRootGroup; path = Other; exceptions = (e2); sourceTree = "<group>"; };
            e2 = { target = app; membershipExceptions = (Shared.swift); };
            """
        let paths = [
            "Own/Deep/New.swift", "Own/Old.swift", "Own/de.lproj/Old.strings", "Own/Levels/1.swift",
            "Own/A.xcassets/Contents.json", "Own/App.entitlements", "Other/Shared.swift", "Other/Widget.swift",
        ]
        let (app, folder) = try read(
            Self.project(target: "fileSystemSynchronizedGroups = (own);", children: "own, other", objects: objects),
            files: Dictionary(uniqueKeysWithValues: paths.map { ($0, "") }))
        #expect(
            folder.names(app.modules[1].swiftSources) == [
                "My App/View.swift", "Other/Shared.swift", "Own/Deep/New.swift",
            ])
        #expect(folder.names(app.modules[1].resources).suffix(2) == ["Own/A.xcassets", "Own/Levels"])
        #expect(app.modules[1].resources.count == 4)
    }

    @Test func settingsLieInLayersAndFillTheInfoPlist() throws {
        let settings = """
            SWIFT_VERSION = 3.0; SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) APP"; "MARKETING_VERSION[sdk=macosx*]" = 9;
            OTHER_SWIFT_FLAGS = "-D EXTRA -load-plugin-executable /bin/sh#Macros"; INFOPLIST_FILE = "$(SRCROOT)/Info.plist";
            PRODUCT_BUNDLE_IDENTIFIER = "$(PREFIX).$(PRODUCT_NAME:rfc1034identifier)"; GENERATE_INFOPLIST_FILE = YES;
            INFOPLIST_KEY_UISupportedInterfaceOrientations_iPhone = "Left Right"; INFOPLIST_KEY_UILaunchScreen_Generation = YES;
            """
        let (app, _) = try read(
            Self.project(settings: settings, projectSettings: "SWIFT_ACTIVE_COMPILATION_CONDITIONS = DEBUG;"),
            files: [
                "Base.xcconfig":
                    "#include \"Version.xcconfig\"\r\n#include? \"Secret.xcconfig\"\r\nPREFIX = org.example // ours\r\n",
                "Version.xcconfig": "#include \"Base.xcconfig\"\nMARKETING_VERSION = 2.1",
                "Info.plist":
                    "<plist><dict><key>Scenes</key><array><string>${PRODUCT_MODULE_NAME}.Scene</string></array></dict></plist>",
            ])
        #expect(app.modules[1].swiftVersion == "4")
        #expect(app.modules[1].swiftFlags == ["-DDEBUG", "-DAPP", "-DEXTRA", "-enable-bare-slash-regex"])
        #expect(app.info["CFBundleIdentifier"] as? String == "org.example.My-App")
        #expect(app.info["CFBundleShortVersionString"] as? String == "2.1")
        #expect(app.info["Scenes"] as? [String] == ["My_App.Scene"])
        #expect(app.info["UISupportedInterfaceOrientations~iphone"] as? [String] == ["Left", "Right"])
        #expect(app.info["UILaunchScreen"] != nil)
        #expect(app.info["UIDeviceFamily"] as? [Int] == [1])
    }

    @Test func settingsThatNameEachOtherComeToAnEnd() throws {
        let (app, _) = try read(
            Self.project(settings: "MARKETING_VERSION = \"1$(A)\"; A = \"$(B)$(B)$(B)\"; B = \"$(A)$(A)\";"))
        #expect((app.info["CFBundleShortVersionString"] as? String)?.hasPrefix("1") == true)
    }

    @Test func packagesAndScriptsAreListed() throws {
        let objects = """
            remote = { repositoryURL = "https://example.invalid/Snap.git"; requirement = { kind = upToNextMinorVersion; minimumVersion = 1.2.0; }; };
            local = { relativePath = "../Local"; }; product = { productName = Snap; };
            script = { isa = PBXShellScriptBuildPhase; name = Lint; shellScript = "touch ran"; };
            """
        let (app, _) = try read(
            Self.project(target: "packageProductDependencies = (product);", phases: "script", objects: objects))
        #expect(app.modules[1].products == ["Snap"])
        #expect(app.packages.first == .remote("https://example.invalid/Snap.git", .nextMinor("1.2.0")))
        #expect(app.packages.map(\.identity) == ["snap", "local"])
        #expect(app.notes.map(\.message) == ["the script phase 'Lint' of My App is not run"])
    }

    @Test func severalAppsNeedATarget() throws {
        let project = Self.project().replacing(
            "com.apple.product-type.bundle.unit-test", with: "com.apple.product-type.application")
        #expect(
            thrown(Diagnostic.self) { _ = try read(project) }?.message
                == "it has several apps; choose one with --target: My App, Tests")
        #expect(try read(project, target: "my app").0.name == "My App")
        #expect(
            thrown(Diagnostic.self) { _ = try read(project, target: "Kit") }?.message.contains("no app 'Kit'") == true)
    }

    @Test(arguments: [
        ("Kit.framework", "Pods_App.framework", "CocoaPods"), ("view.swift", "Gone.swift", "does not exist"),
    ])
    func whatCannotBeBuiltIsRefused(old: String, new: String, cause: String) {
        #expect(
            thrown(Diagnostic.self) { _ = try read(Self.project().replacing(old, with: new)) }?.message.contains(cause)
                == true)
    }

    @Test(
        arguments: [
            ("{\na = (b,\nc", 3, "cut short"), ("{\na = b\nc = d; }", 3, "Missing ';'"),
            ("{\n\n<<<<<<< HEAD\n}", 3, "conflict"), ("", 1, "cut short"),
            ("{ a =\n" + String(repeating: "(", count: 1_000_000), 2, "nests deeper"),
            ("{ a = b; }", 1, "no Xcode project"),
        ] as [(String, Int, String)])
    func aDamagedFileIsRefusedAtItsLine(text: String, line: Int, cause: String) {
        let error = thrown(Diagnostic.self) { _ = try read(text) }
        #expect(error?.line == line)
        #expect(error?.message.contains(cause) == true)
    }

    @Test func anyDamageGivesAnAppOrAnErrorWithAPlace() throws {
        let data = try Data(contentsOf: Self.example)
        var random = SeededRandom(seed: 1)
        var outcomes: Set<Bool> = []
        for _ in 0..<150 {
            let damaged = data.damaged(
                using: &random, words: ["(", "{", "\"", ";", "$(", "/*", "F17C00000000000000000003", "\0"])
            let error = thrown(Diagnostic.self) {
                _ = try XcodeProject.app(in: ProjectArchive(damaged, from: Self.example), target: nil)
            }
            #expect(error == nil || error?.path != nil)
            outcomes.insert(error == nil)
        }
        #expect(outcomes == [true, false])
    }
}
