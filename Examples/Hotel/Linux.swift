// `fingertip run` needs only the Xcode project. This file lets Fingertip's own package build the app for its tests.
