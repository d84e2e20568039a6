import FingertipDescription
import FingertipResources
import FingertipTestSupport
import Foundation
import Testing

@testable import FingertipBuild
@testable import FingertipSwiftPackage

@Suite struct BuildTests {
    @Test func whatIsLackingIsListedOnceWithItsFirstPlace() throws {
        let folder = try Folder(["A.swift": "\n    override func tableView(_ table: UITableView, didSwipe row: Int) {}"]
        )
        let file = folder["A.swift"].path
        var shortfall = Shortfall(appName: "Shop", folder: folder[""])
        shortfall.add("MapKit", to: .frameworks, at: "\(file):1")
        shortfall.add(
            output: """
                \(file):10:5: error: cannot find type 'MKMapView' in scope
                \(file):9:5: error: cannot find 'MKMapView' in scope
                \(file):9:5: error: cannot find 'MKMapView' in scope
                \(file):12:9: error: value of type 'UILabel?' has no member 'glow'
                \(file):12:20: error: cannot infer contextual base in reference to member 'soft'
                \(file):2:19: error: method does not override any method from its superclass
                \(file):14:1: error: cannot find 'typo' in scope
                """)
        #expect(
            shortfall.description == """
                Shop needs what Fingertip lacks.

                Frameworks
                  MapKit  A.swift:1

                Types and functions
                  MKMapView  A.swift:9, and 1 more

                Members
                  UILabel.glow                         A.swift:12
                  tableView(_:didSwipe:), to override  A.swift:2

                Other errors, which may follow from those
                \(file):14:1: error: cannot find 'typo' in scope

                fingertip: Shop could not be built
                """)
    }

    @Test func aProjectIsFoundFromWhatLiesBesideIt() throws {
        let folder = try Folder([
            "A/A.xcodeproj/project.pbxproj": "", "A/A.xcworkspace/x": "", "A/Package.swift": "", "B/Package.swift": "",
        ])
        for path in ["A", "A/A.xcodeproj/", "A/A.xcworkspace", "A/A.xcodeproj/project.pbxproj"] {
            #expect(try Project(path: "\(folder[""].path)/\(path)").location.path == folder["A/A.xcodeproj"].path)
        }
        #expect(try Project(path: folder["A/Package.swift"].path).folder.path == folder["A"].path)
        #expect(try Project(path: folder["B"].path).folder.path == folder["B"].path)
        #expect(
            thrown(Diagnostic.self) { _ = try Project(path: folder[""].path) }?.message.contains("did you mean") == true
        )
    }

    @Test func theBundleFollowsTheProject() throws {
        let folder = try Folder([
            "in/de.lproj/A.strings": "alt", "in/mul.lproj/Main.xcstrings": "{}", "in/Levels/1.json": "1",
            "out/fr.lproj/Gone.strings": "",
        ])
        func write() throws {
            var writer = BundleWriter(folder["out"])
            for path in ["de.lproj/A.strings", "mul.lproj/Main.xcstrings", "Levels"] {
                try writer.add(folder["in/\(path)"])
            }
            try writer.removeTheRest()
        }
        try write()
        try ProjectFiles.write("neu", to: folder["in/de.lproj/A.strings"])
        try FileManager.default.setAttributes(
            [.modificationDate: Date(timeIntervalSince1970: 1)], ofItemAtPath: folder["in/de.lproj/A.strings"].path)
        try write()
        #expect(
            folder.names(ProjectFiles.files(under: folder["out"])) == [
                "out/Levels/1.json", "out/Main.xcstrings", "out/de.lproj/A.strings",
            ])
        #expect(try String(contentsOf: folder["out/de.lproj/A.strings"], encoding: .utf8) == "neu")
        #expect(!folder["out/fr.lproj"].exists)
    }

    @Test func onlyAssetsThatTheSourceUsesAndLeavesFreeGetNames() throws {
        let sets = ["Brand Blue Color.colorset", "red.colorset", "own.colorset", "Unused.imageset", "URLBar.imageset"]
        let folder = try Folder(Dictionary(uniqueKeysWithValues: sets.map { ("A.xcassets/\($0)/Contents.json", "") }))
        let code = AssetSymbols(catalogues: [folder["A.xcassets"]]).code(
            for: "f(.brandBlue, .red, .own, .urlBar); static let own = 1", bundle: ".main")
        let made = code.matches(of: /extension (?:\w+\.)?(\w+) { static var `(\w+)`/).map { "\($0.1).\($0.2)" }
        #expect(
            made == [
                "ColorResource.brandBlue", "UIColor.brandBlue", "ImageResource.urlBar", "UIImage.urlBar",
                "ColorResource.own", "ColorResource.red",
            ])
    }

    @Test func aPackagesAddressStaysText() {
        let manifest = PackageResolver.manifest(dependingOn: [.remote("x\"), fatalError(), (\"", .branch("\\(y)"))])
        #expect(manifest.contains(#".package(url: "x\"), fatalError(), (\"", branch: "\\(y)"),"#))
    }
}
