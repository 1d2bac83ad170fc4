mod accounts;
mod admin;
mod guards;
mod intelligence;
mod planet;
mod rankings;
mod war;
