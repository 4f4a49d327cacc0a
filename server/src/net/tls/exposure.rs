//! What changes in the answers when the server faces the internet itself, with no proxy to guard it.

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::STRICT_TRANSPORT_SECURITY;
use axum::middleware::{Next, from_fn, map_response};
use axum::response::{IntoResponse, Response};

/// A week. A host who goes back to plain HTTP must wait that long for returning browsers to follow.
const KEEP_TO_HTTPS: &str = "max-age=604800";

/// Has browsers come straight to HTTPS from now on.
pub fn with_strict_transport(router: Router) -> Router {
    router.layer(map_response(async |response: Response| ([(STRICT_TRANSPORT_SECURITY, KEEP_TO_HTTPS)], response)))
}

/// The routes for other machines.
pub fn without_metrics(router: Router) -> Router {
    router.layer(from_fn(async |request: Request, next: Next| match request.uri().path() {
        "/metrics" => {
            (StatusCode::NOT_FOUND, "The metrics can be read only on the server's own machine.\n").into_response()
        }
        _ => next.run(request).await,
    }))
}

#[cfg(test)]
mod tests {
    use axum::body::Body;
    use axum::routing::get;
    use hyper::service::Service;
    use hyper_util::service::TowerToHyperService;

    use super::*;

    #[tokio::test]
    async fn other_machines_get_every_route_but_the_metrics() {
        let router = Router::new().route("/metrics", get("1")).route("/healthz", get("ok"));
        let routes = TowerToHyperService::new(without_metrics(router));
        for (path, status) in [("/metrics", 404), ("/metrics?a=b", 404), ("/healthz", 200)] {
            let request = Request::get(path).body(Body::empty()).unwrap();
            assert_eq!(routes.call(request).await.unwrap().status(), status, "{path}");
        }
    }
}
